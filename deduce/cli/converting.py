"""`deduce convert`."""

import sys
from argparse import Namespace
from pathlib import Path

from deduce.cli.files import numbered, write_and_say
from deduce.cli.outcomes import complain
from deduce.cli.output import print_record
from deduce.engine.english import listing
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.output.converting import as_png, converted, png_writer
from deduce.output.files import PNG, SVG, guard
from deduce.results import FORMAT
from deduce.rulebook.caveats import unread_warning

# Each picture has a file of its own, with a signature. A file of text has none, since it may be anyone's puzzle.
_PICTURES = {"svg": SVG, "png": PNG}


class Converter:
    def __init__(self, arguments: Namespace) -> None:
        self._to, self._dpi, self._as_json = arguments.to, arguments.dpi, arguments.json
        self._output = Path(arguments.output) if arguments.output not in (None, "-") else None
        self._done = 0
        if self._output:
            guard(self._output, _PICTURES.get(self._to))
        if self._to == "png":
            png_writer(self._dpi)  # for its checks
            if not self._output and (self._as_json or sys.stdout.isatty()):
                raise PuzzleError("a PNG is not text; name its file with --output FILE")

    def convert(self, puzzle: Puzzle) -> bool:
        to = self._to
        if to in _PICTURES and self._done and not (self._as_json or self._output):
            kind = "an SVG" if to == "svg" else "a PNG"
            raise PuzzleError(f"{kind} picture can't hold more than one puzzle; --output FILE gives each a file")
        content, left_out = (as_png(puzzle, self._dpi), []) if to == "png" else converted(puzzle, to)
        if left_out:
            complain(PuzzleError(f"{to} has no place for its {listing(left_out)}", source=puzzle.id))
        if warning := unread_warning(puzzle):
            complain(PuzzleError(warning, source=puzzle.id))
        self._done += 1
        record = {"format": FORMAT, "id": puzzle.id, "genre": puzzle.genre}
        if isinstance(content, str):
            record["text"] = content
            separator = "---\n" if to == "yaml" and self._done > 1 else ""
            content = f"{separator}{content}\n"
        if self._output:
            record["file"] = str(self._write(self._output, content))
        if self._as_json:
            print_record(record)
        elif not self._output:
            _print(content)
        return True

    def _write(self, path: Path, content: str | bytes) -> Path:
        if isinstance(content, str) and self._to not in _PICTURES and self._done > 1:
            with path.open("a", encoding="utf-8", errors="replace", newline="") as file:
                file.write(content)
            return path
        path = numbered(path, self._done)
        write_and_say(path, content, _PICTURES.get(self._to))
        return path


def _print(content: str | bytes) -> None:
    if isinstance(content, str):
        print(content, end="", flush=True)
    else:
        sys.stdout.buffer.write(content)
