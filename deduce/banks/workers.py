"""Runs a job on each of many tasks, in order, through an executor: this process, a pool, or a Dask cluster."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from itertools import islice
from time import perf_counter
from typing import Any, Self, TypeVar

from deduce.engine.puzzle import PuzzleError

Task = TypeVar("Task")
Done = TypeVar("Done")

# A batch should take about this long: far more than it costs to send, and little to lose.
_BATCH_SECONDS, _LARGEST_BATCH = 0.2, 200
_BATCHES_AHEAD = 4
_MOST_JOBS = 1024
_SECONDS_TO_CONNECT = 10


def _run(job: Callable[[Task], Done], batch: Sequence[Task]) -> tuple[list[Done], float]:
    started = perf_counter()
    return [*map(job, batch)], perf_counter() - started


def _serve_parent() -> None:
    """Ctrl-C is the parent's business, and a worker does not outlive it."""
    from multiprocessing import parent_process
    from threading import Thread

    def watch() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=watch, daemon=True).start()


class Workers:
    def __init__(self, jobs: int = 1, scheduler: str | None = None) -> None:
        if not 1 <= jobs <= _MOST_JOBS:
            raise PuzzleError(f"the number of jobs must be from 1 to {_MOST_JOBS}, not {jobs}")
        if scheduler and jobs > 1:
            raise PuzzleError("--jobs and --scheduler can't both be given")
        self._jobs = jobs
        self._client: Any = _connect(scheduler) if scheduler else None
        self._executor = self._start() if scheduler or jobs > 1 else None

    def _start(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor

        if self._client:
            executor: Executor = self._client.get_executor(pure=False)
            return executor
        return ProcessPoolExecutor(self._jobs, initializer=_serve_parent)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._client:
            self._client.close()
        elif self._executor:
            from multiprocessing import active_children

            for child in active_children():
                child.kill()
            self._executor.shutdown(cancel_futures=True)

    def _check_scheduler(self) -> None:
        if self._client and self._client.status != "running":
            raise PuzzleError("the scheduler has gone away")

    def _submit(self, job: Callable[[Task], Done], batch: Sequence[Task]) -> Future[tuple[list[Done], float]]:
        assert self._executor
        self._check_scheduler()
        with suppress(BrokenExecutor):
            return self._executor.submit(_run, job, batch)
        self._executor = self._start()
        return self._executor.submit(_run, job, batch)

    def map(
        self, job: Callable[[Task], Done], tasks: Iterable[Task], lost: Callable[[Task, str], Done]
    ) -> Iterator[Done]:
        """`lost` gives what stands for a task that fails, or kills its worker, even when it is run alone."""
        if not self._executor:
            yield from map(job, tasks)
            return
        waiting, size = iter(tasks), 1
        running: deque[tuple[list[Task], Future[tuple[list[Done], float]]]] = deque()
        while True:
            width = sum(self._client.nthreads().values()) if self._client and not running else self._jobs
            self._jobs = max(width, 1)
            while len(running) < _BATCHES_AHEAD * self._jobs and (batch := [*islice(waiting, size)]):
                running.append((batch, self._submit(job, batch)))
            if not running:
                return
            batch, future = running.popleft()
            try:
                done, seconds = future.result()
            except Exception:
                done, seconds = [self._alone(job, task, lost) for task in batch], _BATCH_SECONDS
            size = max(1, min(2 * size, _LARGEST_BATCH, int(_BATCH_SECONDS * len(batch) / max(seconds, 1e-6))))
            yield from done

    def _alone(self, job: Callable[[Task], Done], task: Task, lost: Callable[[Task, str], Done]) -> Done:
        """Twice, since another task that was still running may be what broke the pool."""
        for _ in range(2):
            future = self._submit(job, [task])
            try:
                [done], _seconds = future.result()
                return done
            except Exception as error:
                cause = type(error).__name__
        self._check_scheduler()
        return lost(task, f"its worker failed twice ({cause})")


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise PuzzleError("--scheduler needs Dask; install the `cluster` extra: pip install '.[cluster]'") from None
    try:
        return Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise PuzzleError(f"can't reach a Dask scheduler at {address}: {error}") from None
