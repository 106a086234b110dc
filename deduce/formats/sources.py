"""Finds the text behind a source: a file, a bundled puzzle's name, or the puzzle itself."""

import json
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from deduce.core.puzzle import UNNAMED, PuzzleError, quoted
from deduce.formats.bounds import LARGEST_PUZZLE, too_large
from deduce.formats.links import LINK_OR_GAME_ID
from deduce.genres.data import bundled_puzzles

_LOOKS_LIKE_A_PUZZLE = re.compile(
    r"\n|^\s*[{\[]|=\s*[{\[(]|[-0-9._*x]{12}|^[-0-9._* ]+$|^[.A-P]{16,}$|://|^:.*:.*:|^[+0-9.]{81}"
)


class Document(NamedTuple):
    text: str
    # The source's name in messages, and the id of a puzzle that has none of its own.
    source: str | None = None
    id: str = UNNAMED


def decode(data: bytes, source: str, id: str) -> Document:
    encoding = json.detect_encoding(data)
    try:
        return Document(data.decode(encoding), source, id)
    except UnicodeDecodeError as error:
        cause = f"this is not {'UTF-8' if '8' in encoding else encoding.upper()} text; save it as UTF-8"
        raise PuzzleError(cause, source=source, line=data.count(b"\n", 0, error.start) + 1) from None


def read_file(path: str | os.PathLike[str], limit: int = LARGEST_PUZZLE) -> Document:
    try:
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            if size > limit or len(data := file.read(size + 1 if size else limit + 1)) > limit:
                raise too_large(None, limit, os.fspath(path))
        return decode(data, os.fspath(path), Path(path).stem)
    except OSError as error:
        raise unreadable(path, error) from None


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
