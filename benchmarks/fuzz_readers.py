"""Fuzzes the readers: any text must give puzzles that can be set up, or a PuzzleError. It needs `pip install atheris`.

.venv/bin/python benchmarks/fuzz_readers.py FORMAT -max_total_time=120

FORMAT is one of `deduce convert`'s, or `typed`, `packed` (the JSON inside a sudoku link), `inflated` (the text inside a
Penpa+ link) or `rules`. The bundled puzzles, so written, are the seeds.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["deduce.formats", "deduce.rulebook"]):
    import deduce
    from deduce.formats import packing
    from deduce.formats.mappings import read_yaml
    from deduce.formats.reading import read_puzzles
    from deduce.formats.sources import Document
    from deduce.rulebook.catalogue import genre_ids, ruleset, user_ruleset
    from deduce.rulebook.data import RULES
    from deduce.rulebook.game import Game

PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
OTHERS = ("4j:2f4_3f2,dbda_a_a_a_", "2x2kdb:p,aaa__baa__a__a__,3a8a4_6c9_6c4a", "5x4i30e10m2d1:2a3a3f2b31d")


def seeds(kind: str) -> list[tuple[str, str]]:
    """Each with its genre."""
    if kind == "rules":
        return [("sudoku", path.read_text(encoding="utf-8")) for path in RULES.glob("*.yaml")]
    found = [*zip(("jigsaw", "killer", "hashi"), OTHERS, strict=True)] * (kind == "puzzlink")
    for puzzle in deduce.list_puzzles():
        with suppress(deduce.PuzzleError, KeyError):
            if kind == "typed":
                grid = puzzle.to_dict()["grid"]
                found += [(puzzle.genre, text) for text in (grid, "Title\n" + grid.replace(" ", ",").replace(".", ""))]
            elif kind == "packed":
                found.append(
                    (puzzle.genre, packing.from_lz_string(deduce.convert(puzzle, "fpuzzles").split("load=")[1]))
                )
            elif kind == "inflated":
                found.append(
                    (puzzle.genre, packing.inflated(deduce.convert(puzzle, "penpa").split("p=")[1].split("&")[0]))
                )
            else:
                found.append((puzzle.genre, deduce.convert(puzzle, kind)))
    return found


def main(kind: str, *flags: str) -> None:
    def read(data: bytes) -> None:
        choice, text = (data or b"0")[0] % (len(genre_ids()) + 1), data[1:].decode(errors="replace")
        with suppress(deduce.PuzzleError):
            if kind == "rules":
                for item in read_yaml(text):
                    if not isinstance(item.value, Exception):
                        user_ruleset(item.value)
                return
            text = PENPA + packing.deflated(text) if kind == "inflated" else text
            for found in read_puzzles(Document(text), ruleset(genre_ids()[choice - 1]) if choice else None):
                if isinstance(found, deduce.Puzzle):
                    Game(deduce.load(json.loads(json.dumps(found.to_dict()))))

    with tempfile.TemporaryDirectory() as folder:
        for number, (genre, text) in enumerate(seeds(kind)):
            Path(folder, str(number)).write_bytes(bytes([genre_ids().index(genre) + 1]) + text.encode())
        atheris.Setup([sys.argv[0], folder, *flags], read)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
