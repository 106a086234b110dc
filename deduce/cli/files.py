"""Files that a command writes."""

import sys
from pathlib import Path

from deduce.engine.english import printable
from deduce.output.files import PAGE, guard, write_file


def numbered(path: Path, number: int) -> Path:
    """The first of several files has the name that was given."""
    return path.with_stem(f"{path.stem}-{number}") if number > 1 else path


def write_and_say(path: Path, content: str | bytes, signature: str | None) -> None:
    write_file(path, content, signature)
    print(f"Wrote {printable(str(path))}", file=sys.stderr)


def guard_page(name: str | None) -> None:
    """So that a file that can't be written is refused before the work, which may be long."""
    if name:
        guard(Path(name), PAGE)


def write_page(path: Path, html: str) -> None:
    write_and_say(path, html, PAGE)
