"""Runs each request in a process of its own, so that a slow one holds up no other, and can be stopped."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import anyio
from anyio import to_process

Result = TypeVar("Result")

# More than there are cores: a quick request should share a core with slow ones, and not queue behind them.
_MOST_AT_ONCE = 16
# A new process costs more than letting unwanted work end by itself, if that is nearly done.
_SECONDS_OF_GRACE = 1.0


class Workers:
    def __init__(self) -> None:
        self._limiter = anyio.CapacityLimiter(_MOST_AT_ONCE)

    async def run(self, job: Callable[[], Result], unwanted: Callable[[], Awaitable[object]]) -> Result | None:
        """The job must be one that can be pickled. It is stopped, and gives None, soon after `unwanted` returns."""
        result = None
        async with anyio.create_task_group() as tasks:

            async def stop_when_unwanted() -> None:
                await unwanted()
                await anyio.sleep(_SECONDS_OF_GRACE)
                tasks.cancel_scope.cancel()

            tasks.start_soon(stop_when_unwanted)
            result = await to_process.run_sync(job, cancellable=True, limiter=self._limiter)
            tasks.cancel_scope.cancel()
        return result
