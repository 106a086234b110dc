"""Fuzzes the readers and the rule language: any text must give a result or a PuzzleError, and soon.

It needs `pip install atheris`.

.venv/bin/python benchmarks/fuzz_readers.py TARGET -max_total_time=120

TARGET is one of `deduce convert`'s formats, or one of these:

typed       a grid as people type it, with its regions and its clues outside; also for the rule files of the tests
tatham      a game ID
packed      the JSON inside a sudoku link
inflated    the text inside a Penpa+ link
progress    a player's marks, as a grid or as facts
expression  a rule's `each`, `if` and `must`, a line each, which is then solved on a small grid
rules       a puzzle with a whole rule file of its own, which is then solved for a few steps
"""

import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

import atheris
import yaml

ROOT = Path(__file__).parents[1]
WATCHED = ("deduce.formats.", "deduce.language.", "deduce.rulebook.")
MODULES = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in ROOT.glob("deduce/**/[!_]*.py")]

with atheris.instrument_imports(include=["deduce"], exclude=[name for name in MODULES if not name.startswith(WATCHED)]):
    # Many would otherwise be imported only when they are first needed, and so go unwatched.
    for module in MODULES:
        if module.startswith(WATCHED):
            import_module(module)

    import deduce
    from deduce.formats import packing
    from deduce.formats.progress import with_progress
    from deduce.formats.reading import read_puzzles
    from deduce.formats.rulefiles import asked_for
    from deduce.formats.sources import Document
    from deduce.language.vocabulary import FUNCTIONS, WORDS
    from deduce.rulebook.catalogue import genre_ids, ruleset
    from deduce.rulebook.data import RULES
    from deduce.rulebook.game import Game
    from deduce.rulebook.ruleset import Ruleset

WRITTEN = ROOT / "tests" / "written"
OWN_RULES = {path.stem: path for path in sorted(WRITTEN.glob("*.yaml"))}
GENRES = [*genre_ids(), *OWN_RULES]
PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p="
SLOWEST_SECONDS = 30
# Enough for the first steps.
BUDGET = 3_000
GAME_IDS = {
    "akari": "4x3b20s4d2:1cBd2b",
    "binairo": "2x2u:Abb",
    "galaxies": "3x3:m",
    "hashi": "5x4i30e10m2d1:2a3a3f2b31d",
    "hitori": "2x2:1aA2",
    "jigsaw": "4j:2f4_3f2,dbda_a_a_a_",
    "kenken": "3:_aba_3a,s1m3a7m3",
    "killer": "2x2kdb:p,aaa__baa__a__a__,3a8a4_6c9_6c4a",
    "kurodoko": "4x3:b2b5_5b3b",
    "masyu": "6x5:cWaBgBaWbBbWh",
    "nonogram": "4x3:1.1/1//3/2.1/1/1.1",
    "slitherlink": "4x3t0:3a20b2a3a1a",
    "tents": "2x2:_c,0,1,1,0",
    "towers": "3://3///////3//,f2b",
}
TYPED = {
    "easy-as-abc": "(A-B)\n    B A\nA . . .\n  . . .\n  . . .",
    "kakuro": "X,3\\,8\\,X\n\\4,,,16\\\n\\13,,,\nX,\\10,,",
    "kenken": "ABB\nACC\nDDC\nA=1-, B=3x\nC: 7+\nD: 3/",
    "nonogram": "    1\n    1 1 0 3\n2 1 . . . .\n  1 . . . .\n1 1 . . . .",
    "tents": ",1,0,1,\n1,,,,T\n1,,T,,\n,,,,",
    "towers": "      3\n+-------+\n| . . . | 3\n| . . . |\n| 2 . . |\n+-------+",
}
# What an expression may speak of, and a puzzle that prints every kind of clue.
LAYERS: list[dict[str, Any]] = [
    {"cells": ["shaded", "white"]},
    {"digits": 3, "blanks": True},
    {"cells": ["shaded", "white"], "digits": 3},
    {"cells": ["shaded", "white"], "mechanics": ["single-loop"]},
    {"mechanics": [{"single-loop": {"along": "walls"}}]},
]
OWN_WORDS = {"symbols": {"tree": "T", "wall": "#"}, "holes": "wall", "values": {"stars": 2}}
READ_EVERY_CLUE = [
    {"say": "Anything goes.", "each": each, "must": "size(region) > 0 or any(number or tree, cells)"}
    for each in ("outside", "arrow", "corner", "path(red)")
]
EVERY_CLUE = {
    "grid": ". . T\n. . .\n# . .\n",
    "marks": "2v . .\n. 1,1 ?\n. . 2\n",
    "corners": ". . . .\n. 2 . .\n. . . 1\n. . . .\n",
    "regions": "a a b\na b b\nc c b\n",
    "top": [2, None, [1, 1]],
    "right": [None, "?", 0],
    "paths": {"red": ["r1c1 r2c2 r2c3"]},
}


class Seed(NamedTuple):
    # Which genre or layer it is for. It is the first byte of the input.
    choice: int
    text: str


class Target(NamedTuple):
    seeds: Callable[[], Iterator[Seed]]
    run: Callable[[int, str], object]


def of_genre(genre: str, text: str) -> Seed:
    return Seed(GENRES.index(genre), text)


def converted(to: str, unpack: Callable[[str], str] = str) -> Iterator[Seed]:
    for puzzle in deduce.list_puzzles():
        with suppress(deduce.PuzzleError):
            yield of_genre(puzzle.genre, unpack(deduce.convert(puzzle, to)))


def game_ids() -> Iterator[Seed]:
    return (of_genre(genre, text) for genre, text in GAME_IDS.items())


def typed() -> Iterator[Seed]:
    yield from (of_genre(genre, text) for genre, text in TYPED.items())
    for genre in GENRES:
        fields = puzzle_of(genre).to_dict()
        blocks = [fields[key] for key in ("grid", "marks", "regions") if key in fields]
        sides = [f"{side}: {listed(fields[side])}" for side in ("top", "bottom", "left", "right") if side in fields]
        text = "\n".join([*blocks, *sides])
        yield of_genre(genre, text)
        yield of_genre(genre, "Title\n" + text.replace(" ", ",").replace(".", ""))


def listed(clues: list[Any]) -> str:
    return " / ".join("." if clue is None else str(clue).strip("[]") for clue in clues)


@cache
def puzzle_of(genre: str) -> deduce.Puzzle:
    if genre in OWN_RULES:
        return deduce.load(stored_puzzles()[genre], rules=OWN_RULES[genre])
    return deduce.list_puzzles(genre)[0]


def stored_puzzles() -> dict[str, dict[str, Any]]:
    lines = (WRITTEN / "puzzles.jsonl").read_text(encoding="utf-8").splitlines()
    return {fields["genre"]: fields for fields in map(json.loads, lines)}


def marks() -> Iterator[Seed]:
    for genre in GENRES:
        grid = Game(puzzle_of(genre)).board.grid
        for sign in "1#x":
            yield of_genre(genre, f"{sign}{' .' * (grid.columns - 1)}\n" * grid.rows)
        yield of_genre(genre, "r1c1=1 r1c2<>2 cell:r2c2=shaded r1c1-r1c2 r1c1|r1c2")


def rule_files() -> Iterator[dict[str, Any]]:
    for path in [*RULES.glob("*.yaml"), *OWN_RULES.values()]:
        yield yaml.safe_load(path.read_text(encoding="utf-8"))


def expressions() -> Iterator[Seed]:
    for file in rule_files():
        for rule in file.get("rules", ()):
            if isinstance(rule, dict) and "must" in rule:
                text = "\n".join(str(rule.get(part, "")) for part in ("each", "if", "must"))
                yield from (Seed(layer, text) for layer in range(len(LAYERS)))


def puzzles_with_rules() -> Iterator[Seed]:
    for genre in OWN_RULES:
        yield Seed(0, deduce.convert(puzzle_of(genre), "yaml"))
    for file in rule_files():
        yield Seed(0, yaml.safe_dump({"ruleset": file, "grid": ". . . .\n" * 4}))


def chosen_genre(choice: int) -> str | None:
    return [*GENRES, None][choice % (len(GENRES) + 1)]


@cache
def rules_of(genre: str) -> Ruleset | None:
    return asked_for(None, OWN_RULES[genre]) if genre in OWN_RULES else ruleset(genre)


def puzzles_in(text: str, genre: str | None) -> Iterator[deduce.Puzzle]:
    found = read_puzzles(Document(text), rules_of(genre) if genre else None)
    return (each for each in found if isinstance(each, deduce.Puzzle))


def read(choice: int, text: str) -> None:
    for puzzle in puzzles_in(text, chosen_genre(choice)):
        Game(deduce.load(json.loads(json.dumps(puzzle.to_dict()))))


def read_marks(choice: int, text: str) -> None:
    Game(with_progress(puzzle_of(chosen_genre(choice) or "sudoku"), Document(text)))


def solve_expression(choice: int, text: str) -> None:
    parts = {part: line for part, line in zip(("each", "if", "must"), text.split("\n", 2), strict=False) if line}
    rules = [{"say": "This holds.", **parts}, *READ_EVERY_CLUE]
    written = {**LAYERS[choice % len(LAYERS)], **OWN_WORDS, "rules": rules}
    deduce.solve({"ruleset": written, **EVERY_CLUE}, budget=BUDGET).to_dict()


def solve_with_rules(_: int, text: str) -> None:
    for puzzle in puzzles_in(text, None):
        deduce.solve(puzzle, budget=BUDGET).to_dict()


TARGETS = {
    "typed": Target(typed, read),
    "tatham": Target(game_ids, read),
    "packed": Target(partial(converted, "fpuzzles", lambda link: packing.from_lz_string(link.split("load=")[1])), read),
    "inflated": Target(
        partial(converted, "penpa", lambda link: packing.inflated(link.split("p=")[1].split("&")[0])),
        lambda choice, text: read(choice, PENPA + packing.deflated(text)),
    ),
    "progress": Target(marks, read_marks),
    "expression": Target(expressions, solve_expression),
    "rules": Target(puzzles_with_rules, solve_with_rules),
}


def main(name: str, *flags: str) -> None:
    target = TARGETS.get(name, Target(partial(converted, name), read))

    def run(data: bytes) -> None:
        with suppress(deduce.PuzzleError):
            target.run(data[0] if data else 0, data[1:].decode(errors="replace"))

    with tempfile.TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, seed in enumerate(target.seeds()):
            (corpus / str(number)).write_bytes(bytes([seed.choice]) + seed.text.encode())
        words.write_text("".join(f'"{word}"\n' for word in (*WORDS, *FUNCTIONS)), encoding="utf-8")
        dictionary = [f"-dict={words}"] if name in ("expression", "rules") else []
        atheris.Setup([sys.argv[0], str(corpus), f"-timeout={SLOWEST_SECONDS}", *dictionary, *flags], run)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
