"""What a worker process runs. It is apart from the server, so that a worker starts without importing that."""

import json
import signal
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from deduce.rulebook.catalogue import user_ruleset
from deduce.web.actions import act

FAULT = "deduce has a fault here; the terminal that runs it has the details"


class Answer(NamedTuple):
    json: str
    status: int = 200


# It must be one that can be pickled.
Job = Callable[[], Answer]


def work(pipe: "Connection[Any, Any]", preloaded: str) -> None:
    """Does jobs until the server goes. One that fails is answered with None."""
    # Ctrl-C reaches every process, but it is for the server to stop the workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    import_module(preloaded)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_tried(pipe.recv()))


def _tried(job: Job) -> Answer | None:
    try:
        return job()
    except Exception:
        traceback.print_exc()
        return None


def page_action(action: str, fields: Mapping[str, Any], own: Mapping[str, Any] | None) -> Answer:
    """`own` is the server's rule set as it was written, since that can be sent to a process."""
    return Answer(json.dumps(act(action, fields, user_ruleset(own) if own else None)))
