"""Exit statuses, and complaints."""

import sys

from deduce.engine.english import printable

ALL_WELL, NOT_SOLVED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 0, 1, 2, 130, 141


def complain(error: object) -> None:
    print(f"deduce: {printable(str(error))}", file=sys.stderr)
