"""Makes a puzzle easier with true marks, until one technique is all that stands between a pupil and its answer."""

from collections.abc import Sequence
from math import inf
from random import Random
from typing import NamedTuple

from deduce.author.clues import remade, with_token
from deduce.author.settling import GROUNDING_WORK
from deduce.board.states import States
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.ladder import Ladder
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.run import Agenda
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.rulebook.cells import BLANK
from deduce.rulebook.game import Game
from deduce.solving.sharing import ladder_for

# A walk is given up after so many marks that would have made the technique needless.
_MISSES = 12
# A position must leave at least so much of the answer to draw.
_LEAST_TO_DRAW = 2
_WORK_PER_MOVE = 60


class _Reach(NamedTuple):
    """How far some techniques get."""

    facts: list[Fact]
    # The candidates of each variable that is still open.
    open: dict[int, int]


class Easing:
    def __init__(
        self, game: Game, solution: Sequence[int], earlier: Sequence[str], technique: str, meter: Meter
    ) -> None:
        self._game = game
        self._solution = solution
        meter.spend(GROUNDING_WORK // 2 * len(game.board.grid.cells) if game.ruleset.statement else 0)
        self._without = ladder_for(game, earlier, (), inf, meter)
        self._with = ladder_for(game, [*earlier, technique], (), inf, meter)
        self._stuck = self._reach(self._without, [], meter)
        self._further = self._reach(self._with, self._stuck.facts, meter) if self._stuck.open else self._stuck

    def puzzle(self, rng: Random, meter: Meter, strikes: bool = False) -> Puzzle | None:
        """It is whole if the marks can be givens, and otherwise a position. If it `strikes`, they are pencil marks."""
        marks = self._walk(rng, meter, strikes)
        if marks is None:
            return None
        marks = self._fewest(marks, meter)
        if self._left_to_draw(marks) < _LEAST_TO_DRAW:
            return None
        return _with_givens(self._game, marks) or self._game.puzzle_with(marks)

    def _reach(self, ladder: Ladder, facts: Sequence[Fact], meter: Meter) -> _Reach:
        model, known = self._game.model, [*facts]
        state = State.start(model, ladder.wakes)
        write_all(state, known)
        meter.spend(model.size + 2 * len(known))
        # The puzzle has one solution, so a technique may assume that.
        agenda = Agenda(state, ladder, meter, lambda: True)
        while (move := agenda.easiest(None, clashes_only=False)) and move.finding.conclusions:
            meter.spend(_WORK_PER_MOVE)
            write_all(state, move.finding.conclusions)
            known += move.finding.conclusions
        undecided = (variable for variable in model.answer_variables if state.placed[variable] == OPEN)
        return _Reach(known, {variable: state.candidates[variable] for variable in undecided})

    def _walk(self, rng: Random, meter: Meter, strikes: bool) -> list[Fact] | None:
        """No mark may let the earlier lessons finish alone, or do the technique's work once it has some to do."""
        marks, missed = list[Fact](), set[Fact]()
        stuck, further = self._stuck, self._further
        while further.open:
            choices = [mark for mark in self._true_marks(further, strikes) if mark not in missed]
            if not choices or len(missed) == _MISSES:
                return None
            mark = rng.choice([mark for mark in choices if _token(self._game, mark)] or choices)
            eased = self._reach(self._without, [*stuck.facts, mark], meter)
            helped = self._reach(self._with, [*further.facts, *eased.facts], meter) if eased.open else eased
            if eased.open and (helped.open != eased.open or further.open == stuck.open):
                marks.append(mark)
                stuck, further = eased, helped
            else:
                missed.add(mark)
        return marks if stuck.open else None

    def _true_marks(self, reach: _Reach, strikes: bool) -> list[Fact]:
        board, solution = self._game.board, self._solution
        digits = [variable for variable in reach.open if board.layer_of(variable).takes_notes]
        if strikes and digits:
            return [
                lacks(each, value) for each in digits for value in bits(reach.open[each]) if value != solution[each]
            ]
        return [has(variable, solution[variable]) for variable in reach.open]

    def _fewest(self, marks: list[Fact], meter: Meter) -> list[Fact]:
        """Those that show some of the answer are the first to go."""
        for mark in sorted(marks, key=self._is_background):
            rest = [other for other in marks if other != mark]
            if not self._reach(self._with, rest, meter).open:
                marks = rest
        return marks

    def _is_background(self, mark: Fact) -> bool:
        return value_of(mark) == self._game.board.layer_of(variable_of(mark)).background

    def _left_to_draw(self, marks: Sequence[Fact]) -> int:
        state, board = State.start(self._game.model), self._game.board
        write_all(state, marks)
        variables = self._game.model.answer_variables
        return sum(board.layer_of(each).reading(state, each) != self._solution[each] for each in variables)


def _token(game: Game, mark: Fact) -> str | None:
    """How a grid prints the mark as a given: as a digit, or as the symbol that the rules have for its state."""
    layer, statement = game.board.layer_of(variable_of(mark)), game.ruleset.statement
    if not is_placement(mark):
        return None
    if layer.takes_notes:
        return str(value_of(mark))
    return statement.symbols.get(layer.value_name(value_of(mark))) if statement and isinstance(layer, States) else None


def _with_givens(game: Game, marks: Sequence[Fact]) -> Puzzle | None:
    """None unless the grid can print each mark, and it then reads as a given."""
    fields, board = game.puzzle.to_dict(), game.board
    tokens = fields.get("grid", "").split()
    for mark in marks:
        if not (token := _token(game, mark)) or len(tokens) != len(board.grid.cells):
            return None
        cell = board.cells_of(variable_of(mark))[0]
        if tokens[cell] != BLANK:
            return None
        fields = with_token(fields, cell, token)
    try:
        eased = Game(remade(game, fields))
    except PuzzleError:
        return None
    start = State.start(eased.model)
    facts = [eased.model.read(game.model.spell(mark)) for mark in marks]
    return eased.puzzle if all(fact is not None and start.knows(fact) for fact in facts) else None
