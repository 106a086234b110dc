"""What a Web Worker runs under Pyodide. See static/engine/worker.js."""

import gc
import json
import signal
from collections.abc import Iterator

from deduce.engine.alarm import on_tick
from deduce.web.actions import act, function_for

# In the order in which a player comes to need them.
_WARMED = ("draw", "hint", "open")


def start() -> int:
    """Gives the signal that the worker must send now and then, in place of a timer."""
    gc.set_threshold(20_000)
    signal.signal(signal.SIGALRM, on_tick)
    return int(signal.SIGALRM)


def warm_up() -> Iterator[None]:
    """It pauses after each part, so that a request need not wait for them all."""
    for action in _WARMED:
        function_for(action)
        yield
    # What is imported lives to the end, so the collector need never look at it.
    gc.freeze()


def answer(action: str, fields: str) -> str:
    return json.dumps(act(action, json.loads(fields)))
