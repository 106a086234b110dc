"""Standard output and standard error: their encoding, and what happens when they can't be written."""

import errno
import io
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress

from deduce.cli.outcomes import complain
from deduce.engine.puzzle import PuzzleError

_FAILED_WRITES = (errno.ENOSPC, errno.EFBIG, errno.EDQUOT, errno.EIO, errno.EBADF)


def prepare_output() -> None:
    """A file or a pipe gets UTF-8, whatever the locale. A terminal keeps the encoding that it can show."""
    if sys.stdout is None:
        raise PuzzleError("can't write the output: standard output is closed")
    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors=errors)


def print_record(record: Mapping[str, object]) -> None:
    """At once, since a program may be waiting for it."""
    print(json.dumps(record), flush=True)


def report_failure(error: OSError) -> None:
    cause = (error.strerror or str(error)).lower()
    if error.filename:
        cause = f"{error.filename}: {cause}"
    elif error.errno in _FAILED_WRITES:
        cause = f"can't write the output: {cause}"
    with suppress(OSError):  # standard error may be on the same full disk
        complain(cause)


def drop_unwritten() -> None:
    """Python flushes once more as it exits, which would fail again and print a second message."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
