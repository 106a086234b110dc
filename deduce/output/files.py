"""Files that deduce writes, without ever writing over a user's own."""

from pathlib import Path

from deduce.engine.puzzle import PuzzleError

# Signatures: each shows that deduce wrote a file of that kind.
PAGE = '<meta name="generator" content="deduce">'
SVG = 'class="board"'
PNG = "Software\0deduce"
_BYTES_SEARCHED = 2000


def unwritable(path: Path, error: OSError) -> PuzzleError:
    return PuzzleError(f"can't write it: {(error.strerror or str(error)).lower()}", source=str(path))


def guard(path: Path, signature: str | None) -> None:
    """Only an empty file or one of its own kind may be replaced, so that a slip of the keys can't cost a puzzle."""
    try:
        path.parent.stat()
        old = path.read_bytes()[:_BYTES_SEARCHED] if path.is_file() or path.is_dir() else b""
    except OSError as error:
        raise unwritable(path, error) from None
    if old.strip() and not (signature and signature.encode() in old):
        whose = ", and deduce did not write it" if signature else ""
        raise PuzzleError(f"it is there already{whose}; name another file", source=str(path))


def write_file(path: Path, content: str | bytes, signature: str | None) -> None:
    guard(path, signature)
    try:
        path.write_bytes(content.encode("utf-8", "replace") if isinstance(content, str) else content)
    except OSError as error:
        raise unwritable(path, error) from None
