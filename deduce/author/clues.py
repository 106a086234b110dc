"""A puzzle's clues as its setter sees them, each with a name, and the puzzle with one changed."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from deduce.board.tokens import glyph, noun
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.setting import Editor, NewClue, Slot, setters_for
from deduce.rulebook.catalogue import ruleset_of
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game


class Clue(NamedTuple):
    id: str
    words: str
    # The puzzle's fields without it.
    without: dict[str, Any]
    # Where another token could take its place, and those that are most like it.
    slot: Slot | None = None
    others: Sequence[str] = ()
    is_given: bool = False


def editor_of(game: Game) -> Editor | None:
    """The rules are the puzzle's own, since a game for the oracle has a stand-in for its last mechanic."""
    rules = ruleset_of(game.puzzle)
    return setters_for(rules.instances[-1:])[0].editor(game.mechanics[-1], rules.grid.holds)


def _is_editors(game: Game, slot: Slot) -> bool:
    """An entry in the list of a mechanic's key is not."""
    return isinstance(slot, int) or all(slot[0] not in setter.nouns for setter in setters_for(game.ruleset.instances))


def has_room(game: Game) -> Callable[[Slot], bool]:
    """Whether a new clue can go there."""
    if editor := editor_of(game):
        return editor.has_room
    vacant = BLANK, bare_token(game)
    taken = {cell for cell, token in enumerate(game.board.fields.get("grid", "").split()) if token not in vacant}
    return lambda slot: slot not in taken


def with_token(fields: dict[str, Any], cell: int, token: str) -> dict[str, Any]:
    rows = [line.split() for line in fields["grid"].splitlines()]
    row, column = divmod(cell, len(rows[0]))
    rows[row][column] = token
    return fields | {"grid": "".join(" ".join(row) + "\n" for row in rows)}


def with_clue(game: Game, clue: NewClue) -> dict[str, Any]:
    fields = game.puzzle.to_dict()
    if (editor := editor_of(game)) and _is_editors(game, clue.slot):
        key, value = editor.value_with(*clue)
        return fields | {key: value}
    if isinstance(clue.slot, int):
        return with_token(fields, clue.slot, clue.token)
    key, entry = clue.slot
    return fields | {key: [*fields.get(key, ()), entry]}


def token_words(game: Game, cell: int, token: str) -> str:
    return f"{glyph(token) if token[0].isdigit() else noun(token)} at {game.board.grid.name(cell)}"


def clue_words(game: Game, clue: NewClue) -> str:
    if (editor := editor_of(game)) and _is_editors(game, clue.slot):
        return editor.words(*clue)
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
    are_tokens_clues = not any(setter.tokens_stay for setter in setters)
    if editor := editor_of(game):
        for each in editor.listed():
            if are_tokens_clues or each.key != "grid":
                yield Clue(
                    each.id, f"the {each.words}", fields | {each.key: each.rest}, each.slot, each.others, each.is_given
                )
    elif are_tokens_clues:
        bare = bare_token(game)
        for cell, token in enumerate(fields.get("grid", "").split()):
            if token not in (BLANK, bare):
                words = f"the {token_words(game, cell, token)}"
                number = game.board.numbers.get(cell)
                nearest = [str(number + step) for step in (-1, 1, -2, 2) if number + step > 0] if number else []
                yield Clue(grid.name(cell), words, with_token(fields, cell, bare), cell, nearest)
    for setter in setters:
        for listed in setter.listed_clues(fields):
            yield Clue(listed.id, f"the {listed.noun} at {listed.id}", fields | {listed.key: listed.rest})


def remade(game: Game, fields: dict[str, Any]) -> Puzzle:
    return make_puzzle(fields, game.puzzle.id)
