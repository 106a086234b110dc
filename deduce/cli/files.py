"""Files that a command writes."""

import sys
from pathlib import Path

from deduce.engine.english import printable
from deduce.engine.puzzle import PuzzleError

PAGE = '<meta name="generator" content="deduce">'


def _refusal(path: Path, error: OSError) -> PuzzleError:
    return PuzzleError(f"can't write it: {(error.strerror or str(error)).lower()}", source=str(path))


def guard(path: Path, signature: str | None) -> None:
    """Only an empty file or one of its own kind may be replaced, so that a slip of the keys can't cost a puzzle."""
    try:
        path.parent.stat()
        old = path.read_bytes()[:2000] if path.is_file() or path.is_dir() else b""
    except OSError as error:
        raise _refusal(path, error) from None
    if old.strip() and not (signature and signature.encode() in old):
        whose = ", and deduce did not write it" if signature else ""
        raise PuzzleError(f"it is there already{whose}; name another file", source=str(path))


def write_file(path: Path, content: str | bytes, signature: str | None) -> None:
    guard(path, signature)
    try:
        path.write_bytes(content.encode("utf-8", "replace") if isinstance(content, str) else content)
    except OSError as error:
        raise _refusal(path, error) from None


def numbered(path: Path, number: int) -> Path:
    """The first of several files has the name that was given."""
    return path.with_stem(f"{path.stem}-{number}") if number > 1 else path


def write_page(path: Path, html: str) -> None:
    write_file(path, html, PAGE)
    print(f"Wrote {printable(str(path))}", file=sys.stderr)
