"""A puzzle's clues as its setter sees them, each with a name, and the puzzle with one changed."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from deduce.board.tokens import glyph, noun
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.setting import NewClue, setters_for
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game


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


def with_clue(fields: dict[str, Any], clue: NewClue) -> dict[str, Any]:
    if isinstance(clue.slot, int):
        return with_token(fields, clue.slot, clue.token)
    key, entry = clue.slot
    return fields | {key: [*fields.get(key, ()), entry]}


def token_words(game: Game, cell: int, token: str) -> str:
    return f"{glyph(token) if token[0].isdigit() else noun(token)} at {game.board.grid.name(cell)}"


def clue_words(game: Game, clue: NewClue) -> str:
    if isinstance(clue.slot, int):
        return token_words(game, clue.slot, clue.token)
    key, entry = clue.slot
    nouns = (setter.nouns[key] for setter in setters_for(game.ruleset.instances) if key in setter.nouns)
    return f"{next(nouns, 'clue')} at {entry}"


def bare_token(game: Game) -> str:
    """What a cell shows once its clue has gone."""
    return next((setter.bare_token for setter in setters_for(game.ruleset.instances) if setter.bare_token), BLANK)


def removable(game: Game) -> Iterator[Clue]:
    """Every clue that is not part of the board."""
    fields, grid = game.puzzle.to_dict(), game.board.grid
    setters = setters_for(game.ruleset.instances)
    if not any(setter.tokens_stay for setter in setters):
        bare = bare_token(game)
        for cell, token in enumerate(fields.get("grid", "").split()):
            if token not in (BLANK, bare):
                words = f"the {token_words(game, cell, token)}"
                yield Clue(grid.name(cell), words, with_token(fields, cell, bare), cell)
    for setter in setters:
        for listed in setter.listed_clues(fields):
            yield Clue(listed.id, f"the {listed.noun} at {listed.id}", fields | {listed.key: listed.rest})


def remade(game: Game, fields: dict[str, Any]) -> Puzzle:
    return make_puzzle(fields, game.puzzle.id)
