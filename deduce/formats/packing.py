"""The compressed text in links, and a guard for data that other programs wrote."""

import json
import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from deduce.engine.puzzle import PuzzleError

# lz-string can't be stopped part-way, and its output can grow as the square of its input.
LONGEST_LZ_STRING = 40_000
LARGEST_UNPACKED = 5_000_000


@contextmanager
def foreign(what: str) -> Iterator[None]:
    """Data of the wrong shape is bad input, wherever in the reader that shows."""
    try:
        yield
    except PuzzleError:
        raise
    except (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError, zlib.error) as error:
        detail = f"it lacks {error}" if isinstance(error, KeyError) else "part of it is missing or of the wrong kind"
        raise PuzzleError(f"this {what} is damaged or cut short: {detail}") from None


def _base64(payload: str) -> str:
    """Mail and chat turn a plus into a space, and drop the padding."""
    text = unquote(payload).replace(" ", "+").rstrip("=")
    if not re.fullmatch(r"[A-Za-z0-9+/]+", text):
        raise ValueError(payload)
    return text + "=" * (-len(text) % 4)


def from_lz_string(payload: str) -> str:
    import lzstring

    if len(text := _base64(payload)) > LONGEST_LZ_STRING:
        raise PuzzleError(f"this link's data has {len(text):,} characters, but the limit is {LONGEST_LZ_STRING:,}")
    # It gives an emoji as two halves.
    return str(lzstring.decompress_from_base64(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace"))


def to_lz_string(data: Any) -> str:
    import lzstring

    return str(lzstring.compress_to_base64(json.dumps(data, separators=(",", ":"))))


def inflated(payload: str) -> str:
    stream = zlib.decompressobj(-zlib.MAX_WBITS)
    data = stream.decompress(b64decode(_base64(payload)), LARGEST_UNPACKED)
    if len(data) == LARGEST_UNPACKED:
        raise PuzzleError(f"this link unpacks to more than the limit of {LARGEST_UNPACKED:,} bytes")
    if not stream.eof:
        raise ValueError(payload)
    return data.decode()


def deflated(text: str) -> str:
    return b64encode(zlib.compress(text.encode(errors="replace"), 9, -zlib.MAX_WBITS)).decode()
