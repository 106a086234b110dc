"""Runs each request in a process of its own, so that a slow one holds up no other, and can be stopped."""

import multiprocessing
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

import anyio
from anyio import to_thread

from deduce.web import jobs

# More than there are cores: a quick request should share a core with slow ones, and not queue behind them.
_MOST_AT_ONCE = 32
_KEPT_READY = 2
_MOST_IDLE = 6
# A new process has none of the old one's caches, so unwanted work may end by itself if that is nearly done.
_SECONDS_OF_GRACE = 1.0


class WorkerError(Exception):
    """The worker died, or its job raised an exception."""


def _context(preloaded: str) -> "multiprocessing.context.SpawnContext | multiprocessing.context.ForkServerContext":
    """Where it can be, a worker is a copy of a process that has done all the importing."""
    if "forkserver" not in multiprocessing.get_all_start_methods():
        return multiprocessing.get_context("spawn")
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([preloaded])
    return context


class _Worker:
    def __init__(self, preloaded: str) -> None:
        context = _context(preloaded)
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=jobs.work, args=(theirs, preloaded), daemon=True)
        with theirs:
            self._process.start()

    def do(self, job: jobs.Job) -> jobs.Answer:
        try:
            self._pipe.send(job)
            answer: jobs.Answer | None = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerError("the worker for this request died before it could answer; try again") from None
        if answer is None:
            raise WorkerError(jobs.FAULT)
        return answer

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def stop(self) -> None:
        self._process.kill()


class Workers:
    def __init__(self, preloaded: str) -> None:
        """`preloaded` names a module that each worker has imported before it is asked for anything."""
        self._start = partial(_Worker, preloaded)
        self._places = anyio.Semaphore(_MOST_AT_ONCE)
        # Apart from the server's own threads, which slow requests must not use up.
        self._threads = anyio.CapacityLimiter(_MOST_AT_ONCE)
        self._idle: list[_Worker] = []
        self._one_was_taken = anyio.Event()

    @asynccontextmanager
    async def kept_ready(self, _: object = None) -> AsyncIterator[None]:
        """For as long as the server runs."""
        async with anyio.create_task_group() as tasks:
            tasks.start_soon(self._replenish)
            yield
            tasks.cancel_scope.cancel()
        while self._idle:
            self._idle.pop().stop()

    async def _replenish(self) -> None:
        while True:
            while len(self._idle) < _KEPT_READY:
                self._idle.insert(0, await to_thread.run_sync(self._start))
            self._one_was_taken = anyio.Event()
            await self._one_was_taken.wait()

    async def _take(self) -> _Worker:
        """The one that was used last, since it has the caches for the puzzle in hand."""
        self._one_was_taken.set()
        self._idle = [worker for worker in self._idle if worker.is_alive]
        return self._idle.pop() if self._idle else await to_thread.run_sync(self._start, limiter=self._threads)

    async def _do(self, job: jobs.Job, seconds: float | None) -> jobs.Answer:
        async with self._places:
            worker = await self._take()
            try:
                with anyio.fail_after(seconds):
                    answer = await to_thread.run_sync(worker.do, job, abandon_on_cancel=True, limiter=self._threads)
            except BaseException:
                worker.stop()
                raise
        self._idle.append(worker)
        if len(self._idle) > _MOST_IDLE:
            self._idle.pop(0).stop()
        return answer

    async def run(
        self, job: jobs.Job, unwanted: Callable[[], Awaitable[object]], seconds: float | None = None
    ) -> jobs.Answer | None:
        """The job is stopped soon after `unwanted` returns, and gives None; or after `seconds`, with `TimeoutError`."""
        answer, failure = None, None
        async with anyio.create_task_group() as tasks:

            async def stop_when_unwanted() -> None:
                await unwanted()
                await anyio.sleep(_SECONDS_OF_GRACE)
                tasks.cancel_scope.cancel()

            tasks.start_soon(stop_when_unwanted)
            try:
                answer = await self._do(job, seconds)
            except (TimeoutError, WorkerError) as error:
                # Raised in here, it would come out wrapped in a group.
                failure = error
            tasks.cancel_scope.cancel()
        if failure:
            raise failure
        return answer
