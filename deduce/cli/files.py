"""Files that a command writes."""

import sys
from pathlib import Path

from deduce.engine.english import printable
from deduce.engine.puzzle import PuzzleError


def write_file(path: Path, text: str, signature: str) -> None:
    """It replaces only an empty file or one of its own kind, so that a slip of the keys can't cost a puzzle."""
    try:
        if path.is_file() and (old := path.read_bytes()[:2000]).strip() and signature.encode() not in old:
            raise PuzzleError("it is there already, and deduce did not write it; name another file", source=str(path))
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        raise PuzzleError(f"can't write it: {(error.strerror or str(error)).lower()}", source=str(path)) from None


def write_page(path: Path, html: str) -> None:
    write_file(path, html, '<meta name="generator" content="deduce">')
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
