"""The engine's errors, in words for the page.

The engine gives a cause, and then any advice after a semicolon. Advice for the command line is no use here.
"""

import re

from deduce.engine.limits import LimitError
from deduce.engine.puzzle import PuzzleError

_COMMAND_LINE = re.compile(r"\s--[a-z]|`deduce ")


def without_commands(message: str) -> str:
    cause, *advice = message.split("; ")
    return "; ".join([cause, *(part for part in advice if not _COMMAND_LINE.search(part))])


def for_page(error: PuzzleError | LimitError) -> str:
    return without_commands(str(error))


def needs_genre(error: PuzzleError) -> bool:
    """Whether the engine's advice is to name one."""
    return "--genre" in error.cause.partition("; ")[2]
