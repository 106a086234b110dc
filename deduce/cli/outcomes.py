"""Exit statuses, and complaints."""

import sys

from deduce.engine.english import printable

ALL_WELL, NOT_SOLVED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141
# Starts the lines that quote an expression and point into it.
_QUOTING = "\n    "


def complain(error: object) -> None:
    lines = map(printable, str(error).split(_QUOTING))
    print(f"deduce: {_QUOTING.join(lines)}", file=sys.stderr)
