"""A puzzle's clues as its setter sees them, each with a name, and the puzzle with one changed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deduce.author.drafts import Place
from deduce.board.tokens import MOON, glyph, noun
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.variants.kinds import KINDS
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game

_ENTRY_NOUNS = {"cages": "cage", "walls": "wall", "belts": "belt", "centres": "centre", "xv": "X or V"}
_ANY_ISLAND = "?"


class Clue(NamedTuple):
    id: str
    words: str
    # The puzzle's fields without it.
    without: dict[str, Any]
    cell: int | None = None


def with_token(fields: dict[str, Any], cell: int, token: str) -> dict[str, Any]:
    rows = [line.split() for line in fields["grid"].splitlines()]
    row, column = divmod(cell, len(rows[0]))
    rows[row][column] = token
    return fields | {"grid": "".join(" ".join(row) + "\n" for row in rows)}


def with_clue(fields: dict[str, Any], place: Place, token: str) -> dict[str, Any]:
    if isinstance(place, int):
        return with_token(fields, place, token)
    return fields | {place[0]: [*fields.get(place[0], ()), place[1]]}


def token_words(game: Game, cell: int, token: str) -> str:
    return f"{glyph(token) if token[0].isdigit() else noun(token)} at {game.board.grid.name(cell)}"


def clue_words(game: Game, place: Place, token: str) -> str:
    return token_words(game, place, token) if isinstance(place, int) else f"{_noun(place[0])} at {place[1]}"


def _noun(key: str) -> str:
    if key in ("odd", "even"):
        return f"{key} mark"
    return _ENTRY_NOUNS.get(key) or (key in KINDS and KINDS[key].noun) or key.replace("-", " ").removesuffix("s")


def removable(game: Game) -> Iterator[Clue]:
    """An island or a cage stays when its number goes. Planets, centres, arrows and circles are part of the board."""
    fields, grid, holds = game.puzzle.to_dict(), game.board.grid, game.ruleset.grid.holds
    for cell, token in enumerate(fields.get("grid", "").split()):
        if token not in (BLANK, MOON, _ANY_ISLAND) and "planets" not in holds:
            without = with_token(fields, cell, _ANY_ISLAND if "islands" in holds else BLANK)
            yield Clue(grid.name(cell), f"the {token_words(game, cell, token)}", without, cell)
    for key in ("cages", "walls", "belts", *KINDS):
        entries = fields[key] if isinstance(fields.get(key), list) and key not in ("diagonals", "negative") else []
        for index, entry in enumerate(entries):
            at = entry if isinstance(entry, str) else entry.get("at") or entry.get("bulb", entry["cells"])[0]
            left = [{"cells": entry["cells"]}] if key == "cages" else []
            if key != "cages" or entry.get("sum") is not None:
                name = f"{entry['sum']} cage" if left else _noun(key)
                yield Clue(at, f"the {name} at {at}", fields | {key: [*entries[:index], *left, *entries[index + 1 :]]})


def remade(game: Game, fields: dict[str, Any]) -> Puzzle:
    return make_puzzle(fields, game.puzzle.id)
