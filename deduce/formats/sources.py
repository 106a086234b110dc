"""Finds the text behind a source: a file, a bundled puzzle's name, or the puzzle itself."""

import io
import os
import re
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple, cast

from deduce.engine.puzzle import UNNAMED, PuzzleError, quoted
from deduce.formats.bounds import LARGEST_PUZZLE, too_large
from deduce.formats.decoding import decoded, take
from deduce.formats.signs import LINK_OR_GAME_ID
from deduce.rulebook.data import bundled_puzzles

STANDARD_INPUT = "standard input"

_LOOKS_LIKE_A_PUZZLE = re.compile(
    r"\n|^\s*[{\[]|=\s*[{\[(]|[-0-9._*x]{12}|^[-0-9._* ]+$|^[.A-P]{16,}$|://|^:.*:.*:|^[+0-9.]{81}"
)


class Document(NamedTuple):
    text: str
    # The source's name in messages, and the id of a puzzle that has none of its own.
    source: str | None = None
    id: str = UNNAMED


def open_input() -> io.BufferedReader:
    if sys.stdin is None or sys.stdin.closed:
        raise PuzzleError("it is closed, or has been read already", source=STANDARD_INPUT)
    file = sys.stdin.buffer
    return file if isinstance(file, io.BufferedReader) else io.BufferedReader(cast(io.RawIOBase, file))


def read_input(limit: int) -> Document:
    try:
        return Document(_whole(open_input(), STANDARD_INPUT, limit), STANDARD_INPUT)
    except OSError as error:
        raise unreadable(STANDARD_INPUT, error) from None


def read_file(path: str | os.PathLike[str], limit: int = LARGEST_PUZZLE) -> Document:
    try:
        with open(path, "rb") as file:
            return Document(_whole(file, os.fspath(path), limit), os.fspath(path), Path(path).stem)
    except OSError as error:
        raise unreadable(path, error) from None


def _whole(file: io.BufferedReader, source: str, limit: int) -> str:
    text = take(decoded(file, source), limit + 1)
    if len(text) > limit:
        raise too_large(None, limit, source)
    return text


def unreadable(path: str | os.PathLike[str], error: OSError) -> PuzzleError:
    return PuzzleError(f"can't read it: {(error.strerror or str(error)).lower()}", source=os.fspath(path))


def open_source(source: str | os.PathLike[str]) -> Document:
    if not isinstance(source, str) or os.path.exists(source):
        return read_file(source)
    bundled = bundled_puzzles()
    if source in bundled:
        return read_file(bundled[source])._replace(source=source)
    if LINK_OR_GAME_ID.match(source.strip()):
        return Document(source)
    if not source.strip() or (_LOOKS_LIKE_A_PUZZLE.search(source) and not re.fullmatch(r"[^\s:]*\.[a-z]{2,5}", source)):
        return Document(source)
    nearest = get_close_matches(source[:100], bundled, n=1)
    advice = f"did you mean {nearest[0]!r}?" if nearest else "`deduce list puzzles` names the bundled ones"
    raise PuzzleError(f"there is no file or bundled puzzle {quoted(source)}; {advice}")
