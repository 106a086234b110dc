"""Writes a puzzle in another format, or says what that format can't hold."""

import json
from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Any, NamedTuple
from urllib.parse import quote

import yaml

from deduce.board.printed import INWARDS
from deduce.engine.english import listing
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.formats import fpuzzles_out
from deduce.formats.packing import to_lz_string
from deduce.formats.penpa import writer as penpa
from deduce.formats.puzzlink.kinds import KINDS
from deduce.formats.puzzlink.link import puzz_link
from deduce.formats.rulewords import SUDOKUS
from deduce.rulebook.catalogue import ruleset_of
from deduce.rulebook.game import Game

_WORDS = ("title", "author", "note")
# These are no part of the puzzle's rules, so a format that lacks them only leaves them out.
_INESSENTIAL = (*_WORDS, "unread", "code", "entries", "progress", "candidates")
_SYMBOLS = "123456789ABCDEFG"


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if data.endswith("\n") else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def as_yaml(fields: Mapping[str, Any]) -> str:
    """The columns of a grid line up."""
    if fields.get("grid"):
        fields = {**fields, "grid": _aligned(fields["grid"])}
    dump: Callable[..., Any] = partial(yaml.dump, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=116)
    parts = (dump({k: v}, default_flow_style=None if isinstance(v, list | dict) else False) for k, v in fields.items())
    return "".join(parts).removesuffix("\n")


def _aligned(grid: str) -> str:
    width = max(map(len, grid.split()), default=0)
    rows = (" ".join(token.ljust(width) for token in line.split()) for line in grid.splitlines())
    return "".join(row.rstrip() + "\n" for row in rows)


def _line(game: Game) -> str:
    line = "".join(token if token == "." else _SYMBOLS[int(token) - 1] for token in game.board.fields["grid"].split())
    if game.board.grid.rows > 9 and not any(map(str.isdigit, line)) and line.strip("."):
        raise PuzzleError("a line can't hold this sudoku: with no digit below 10, its letters would be read from 1")
    return line


class _Target(NamedTuple):
    write: Callable[[Game], str]
    # None for any.
    genres: Collection[str] | None = None
    keys: Collection[str] | None = None


_F_PUZZLES = (*_WORDS, *fpuzzles_out.HOLDS)
_PUZZ_LINK = ("size", "centres", "values", *INWARDS)
TARGETS = {
    "yaml": _Target(lambda game: as_yaml(game.board.fields)),
    "json": _Target(lambda game: json.dumps(game.board.fields)),
    "line": _Target(_line, ["sudoku"], ()),
    "puzzlink": _Target(lambda game: puzz_link(game.board.fields), KINDS, _PUZZ_LINK),
    "fpuzzles": _Target(
        lambda game: f"https://f-puzzles.com/?load={to_lz_string(fpuzzles_out.f_puzzles(game))}", SUDOKUS, _F_PUZZLES
    ),
    "sudokupad": _Target(
        lambda game: "https://sudokupad.app/fpuz" + quote(to_lz_string(fpuzzles_out.f_puzzles(game)), safe=""),
        SUDOKUS,
        _F_PUZZLES,
    ),
    "penpa": _Target(penpa.penpa_link, None, (*_WORDS, *penpa.HOLDS, "marks", "values", *INWARDS)),
}


def written(puzzle: Puzzle, to: str) -> tuple[str, list[str]]:
    """The text, and the keys that it leaves out."""
    target, fields = TARGETS[to], puzzle.to_dict()
    rules = ruleset_of(puzzle)
    if target.keys is not None and rules.statement and rules.written:
        raise PuzzleError(f"{to} can't hold a puzzle of {rules.name}; yaml and json can, and svg draws it")
    if target.genres is not None and puzzle.genre not in target.genres:
        raise PuzzleError(f"{to} can't hold {puzzle.genre}, only {listing(target.genres)}")
    # In the rule language a genre has regions only if it needs them, and then its link has them too.
    held = ["genre", "grid", "regions"] if rules.statement else ["genre", "grid"]
    lost = [] if target.keys is None else [key for key in fields if key not in (*held, *target.keys)]
    is_sukaku = "candidates" in lost and not fields["grid"].strip(". \n")
    refused = [repr(key) for key in lost if key not in _INESSENTIAL or (key == "candidates" and is_sukaku)]
    if to == "penpa" and any(len(arrow["bulb"]) > 1 for arrow in fields.get("arrow-sums", ())):
        refused.append("arrow with a bulb of several cells")
    if refused:
        raise PuzzleError(f"{to} can't hold this puzzle's {listing(refused)}")
    return target.write(Game(puzzle)), [key for key in lost if key != "unread"]
