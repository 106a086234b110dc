"""The server's workers: a slow, hung or dead one holds up no other."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import anyio
import pytest

from deduce.web.jobs import Answer
from deduce.web.workers import WorkerError, Workers

QUICK = partial(Answer, "1")
ENDLESS = partial(time.sleep, 3600)


def played(scenario):
    """Playwright may have an event loop running in this thread."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(anyio.run, scenario).result()


def test_a_request_does_not_wait_for_a_slow_one_which_can_be_stopped():
    async def scenario():
        workers, is_overtaken, answers = Workers("deduce.web.jobs"), anyio.Event(), []

        async def slow():
            answers.append(await workers.run(ENDLESS, unwanted=is_overtaken.wait))

        async with workers.kept_ready(), anyio.create_task_group() as tasks:
            tasks.start_soon(slow)
            await anyio.lowlevel.checkpoint()
            answers.append(await workers.run(QUICK, unwanted=anyio.sleep_forever))
            is_overtaken.set()
        return answers

    assert played(scenario) == [Answer("1"), None]


def test_a_worker_that_hangs_or_dies_holds_up_no_other():
    async def scenario():
        workers = Workers("deduce.web.jobs")
        async with workers.kept_ready():
            with pytest.raises(TimeoutError):
                await workers.run(ENDLESS, anyio.sleep_forever, 0.01)
            with pytest.raises(WorkerError, match="died"):
                await workers.run(partial(os._exit, 1), anyio.sleep_forever)
            return await workers.run(QUICK, anyio.sleep_forever)

    assert played(scenario) == Answer("1")
