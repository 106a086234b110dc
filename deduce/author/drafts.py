"""A draft is a board, a solution, and every clue that the mechanics can read off it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from deduce.author.solutions import granting, random_wishes
from deduce.board.grid import Grid, rows_of
from deduce.engine.facts import Fact, has
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.mechanics.setting import BaseDraft, Bench, Doubt, Other, Parts, Setter, Slot, setters_for
from deduce.rulebook.catalogue import ruleset_of
from deduce.rulebook.cells import BLANK
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.oracle import Oracle

# Where two mechanics could print in one cell, the chance that the later one does.
_LATER_CLUE_WINS = 0.3
# A varied solution has so many new values, and is otherwise as like the old one as it can be.
_VALUES_VARIED = 2
_WORK_PER_CLAUSE, _WORK_PER_CELL = 4, 100


def puzzle_of(rules: Ruleset, grid: Grid, parts: Mapping[Any, Any], id: str = "draft") -> Puzzle:
    fields = {key: value for key, value in parts.items() if isinstance(key, str)}
    if rules.grid.holds or any(isinstance(slot, int) for slot in parts):
        tokens = [parts.get(cell, BLANK) for cell in grid.cells]
        fields["grid"] = rows_of(tokens, grid.columns)
    else:
        fields["size"] = [grid.rows, grid.columns]
    for key, entry in sorted(slot for slot in parts if isinstance(slot, tuple)):
        fields[key] = [*fields.get(key, ()), entry]
    return make_puzzle(fields, id, rules)


@dataclass(kw_only=True)
class Draft(BaseDraft):
    # The draft as it was before clues were read off its solution.
    bare: "Draft | None" = None

    @cached_property
    def setters(self) -> list[Setter[Any]]:
        return setters_for(self.rules.instances)

    @property
    def needs_solution(self) -> bool:
        """It has none if the board is the whole puzzle, with no clues to read into the grid."""
        return bool(self.rules.grid.holds) or not any(setter.board_is_puzzle for setter in self.setters)

    def parts(self, kept: Collection[Slot]) -> Parts:
        parts = self.board | {slot: self.clues[slot] for slot in kept}
        for setter in self.setters:
            parts = setter.print_clues(self, parts)
        return parts

    def puzzle(self, kept: Collection[Slot]) -> Puzzle:
        """The board, with these of the clues."""
        return puzzle_of(self.rules, self.grid, self.parts(kept))

    def game(self, board: Parts) -> Game:
        return Game(puzzle_of(self.rules, self.grid, board))

    def mechanic(self, kind: type[Other], board: Parts) -> Other:
        return next(mechanic for mechanic in self.game(board).mechanics if isinstance(mechanic, kind))

    def any_solution(self, board: Parts, meter: Meter) -> list[int] | None:
        return granting(self.game(board), (), (), meter)

    @property
    def is_bound(self) -> bool:
        return any(setter.board_binds_solution for setter in self.setters)

    @property
    def composer(self) -> Setter[Any] | None:
        return next((setter for setter in self.setters if setter.composes), None)

    def game_with(self, board: Parts, last: type[Any]) -> Game:
        return Game(puzzle_of(self.rules, self.grid, board), _with_last(self.rules, last))

    def oracle(self, game: Game, meter: Meter) -> Oracle:
        return paid_oracle(game, meter)

    def wishes(self, game: Game, rng: Random, meter: Meter) -> list[Fact]:
        return random_wishes(game, rng, meter)

    def missing(self, kept: Collection[Slot]) -> list[str]:
        """The kinds of clue that the rules read, and that it would not show."""
        shown = {kind for slot, kind in self.kinds.items() if slot in kept or slot not in self.clues}
        return [kind for kind in self.wanted if kind not in shown]


def _with_last(rules: Ruleset, last: type[Any]) -> Ruleset:
    return replace(rules, instances=(*rules.instances[:-1], replace(rules.instances[-1], kind=last)))


def paid_oracle(game: Game, meter: Meter) -> Oracle:
    """Written rules differ a hundredfold in what it takes to state them, so that is counted as work."""
    oracle = Oracle(game, meter)
    meter.spend(_WORK_PER_CLAUSE * oracle.clause_count + _WORK_PER_CELL * len(game.board.grid.cells))
    return oracle


def oracle_game(puzzle: Puzzle) -> Game:
    """One that is quick to set up, and may have no techniques."""
    rules = ruleset_of(puzzle)
    quick = setters_for(rules.instances[-1:])[0].for_oracle
    return Game(puzzle, _with_last(rules, quick) if quick else rules)


def new_draft(rules: Ruleset, grid: Grid, rng: Random, meter: Meter, bench: Bench | None = None) -> Draft | None:
    """None if the board that was drawn is of no use, as when it has no solution."""
    draft = Draft(grid, rules=rules, bench=bench or Bench())
    for setter in draft.setters:
        if not setter.draw_board(draft, rng, meter):
            return None
    if draft.composer:
        return _composed(draft, rng) if draft.composer.compose(draft, rng, meter) else None
    if not draft.needs_solution:
        return draft

    game = draft.game(draft.board)
    obeyed = game.model.clues if draft.is_bound else []
    solution = granting(game, random_wishes(game, rng, meter), obeyed, meter)
    return _with_solution(draft, game, solution, rng) if solution else None


def _composed(bare: Draft, rng: Random) -> Draft:
    assert bare.solved_game
    draft = _with_solution(bare, bare.solved_game, bare.solution, rng)
    draft.bare = bare
    return draft


def recomposed(draft: Draft, doubt: Doubt, rng: Random, meter: Meter) -> Draft | None:
    assert draft.bare
    assert draft.composer
    other = draft.bare.copy()
    return _composed(other, rng) if draft.composer.recompose(other, doubt, rng, meter) else None


def varied(draft: Draft, rng: Random, meter: Meter) -> Draft:
    """One that differs in a few places, for a genre that has no clues to leave out."""
    if not draft.needs_solution:
        other = draft.copy()
        for setter in other.setters:
            setter.vary_board(other, rng, meter)
        return other

    game = Game(draft.puzzle(()))
    as_before = [has(variable, draft.solution[variable]) for variable in game.model.answer_variables]
    changes = random_wishes(game, rng, meter)[:_VALUES_VARIED]
    wishes = changes + rng.sample(as_before, len(as_before))
    solution = granting(game, wishes, (), meter)
    return _with_solution(draft, game, solution, rng) if solution else draft


def readable(game: Game, solution: list[int], rng: Random) -> dict[Slot, str]:
    """The clues that are true of a solution, with one at most in each cell."""
    clues: dict[Slot, str] = {}
    for mechanic in game.mechanics:
        for cell, token in mechanic.read_clues(solution).items():
            if cell not in clues or rng.random() < _LATER_CLUE_WINS:
                clues[cell] = token
    for mechanic, setter in zip(game.mechanics, setters_for(game.ruleset.instances), strict=True):
        clues |= dict.fromkeys(setter.read_entries(mechanic, game.board, solution), "")
    return clues


def _with_solution(bare: Draft, game: Game, solution: list[int], rng: Random) -> Draft:
    draft = bare.copy()
    draft.solution = solution
    draft.clues = readable(game, solution, rng)
    # A cell that is part of the board always shows its clue.
    for slot in bare.board:
        if slot in draft.clues:
            draft.board[slot] = draft.clues.pop(slot)
    for setter in draft.setters:
        setter.finish(draft, rng)
    return draft
