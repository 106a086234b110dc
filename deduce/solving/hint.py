"""A hint, in three levels: where to look, which technique, the whole step."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from deduce.engine.alarm import alarm
from deduce.engine.english import listing
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.limits import LimitError
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.run import Status
from deduce.engine.state import State
from deduce.engine.steps import Move, Step
from deduce.explain.slicing import explain
from deduce.explain.voice import told
from deduce.mechanics.aliases import techniques_called
from deduce.results import HintResult
from deduce.rulebook.catalogue import offered
from deduce.rulebook.caveats import joined, warning_for
from deduce.rulebook.game import Game
from deduce.solving.publishing import publish
from deduce.solving.searches import broken_rule, instances, short_refutation
from deduce.solving.solve import ARGUING_GRACE, TELLING_GRACE, Options, Solve, basis_of, several

if TYPE_CHECKING:
    from deduce.solving.mistakes import Basis

WHERE, WHICH, WHOLE = LEVELS = 1, 2, 3
_MOST_POINTED_AT = 4
_MISTAKES_TRIED = 3


def _look_at(cells: Sequence[str]) -> str:
    if len(cells) > _MOST_POINTED_AT:
        return f"Look between {cells[0]} and {cells[-1]}."
    return f"Look at {listing(cells)}." if cells else "Look at the grid as a whole."


class Hint:
    """`game` has the player's marks, less any `mistakes`. `message` is all that there is if there are no `steps`."""

    def __init__(
        self,
        puzzle: Puzzle,
        options: Options,
        technique: str | None = None,
        every: bool = False,
        level: int = WHOLE,
        *,
        basis: "Basis | None" = None,
        is_a_hint: Callable[[Move], bool] = lambda _: False,
    ) -> None:
        """`basis` saves counting the solutions again. A move that `is_a_hint` need not lead to a mark of the answer."""
        if level not in LEVELS:
            raise PuzzleError(f"a hint's level is 1, 2 or 3, not {level}")
        if every and level != WHOLE:
            raise PuzzleError("a list of every instance has no levels")
        self._meter = options.meter()
        self._basis = basis
        self._is_a_hint = is_a_hint
        self.game = Game(puzzle)
        self.steps: list[Step] = []
        self.mistakes: list[Fact] = []
        self.cells: list[int] = []
        self.technique: str | None = None
        self.message: str | None = None
        # The words of the first two levels.
        self.where = self.which = ""
        self.warning = warning_for(self.game)
        self.untold: str | None = None
        self.is_finished = False
        # What is wrong with the puzzle itself, which a player's marks would hide.
        self._flaw: str | None = None
        ids = techniques_called(technique) if technique else []
        try:
            with alarm(self._meter, ARGUING_GRACE):
                self._search(options, ids, every, level)
        except LimitError as limit:
            self.message = joined(self.message, f"The search was cut short: {limit}.")
        if self.steps and not every and not self.mistakes:
            self._point(level)
        self.message = joined(self.message, self._flaw, self.warning)

    def _search(self, options: Options, ids: Sequence[str], every: bool, level: int) -> None:
        if self.game.model.progress and self._find_mistakes(level):
            return
        if WHAT_IF in ids or not (ids or every):
            self._lead_up(options, WHAT_IF in ids)
        else:
            self._look(replace(options, only=ids) if ids else options, every)

    def _find_mistakes(self, level: int) -> bool:
        from deduce.solving.mistakes import corrections, wrong_marks

        basis = self._basis or basis_of(self.game, self._meter)
        self.warning = warning_for(self.game, basis.own_marks)
        if len(basis.solutions) != 1:
            self._flaw = several(self.game, basis.solutions) if basis.solutions else "The puzzle has no solution."
        self.mistakes = wrong = wrong_marks(self.game, basis, self._meter)
        if wrong:
            self.message = corrections(self.game, wrong)
            self.game = self.game.with_marks(fact for fact in self.game.marks if fact not in wrong)
            self.cells = sorted({cell for fact in wrong for cell in self.game.board.cells_of(variable_of(fact))})
        if level == WHOLE:
            tried = (short_refutation(self.game, fact, self._meter) for fact in wrong[:_MISTAKES_TRIED])
            self.steps = [*islice(filter(None, tried), 1)]
        return bool(wrong)

    def _lead_up(self, options: Options, to_what_if: bool) -> None:
        """To the next mark of the answer. Crosses and notes come along only if that needs them."""
        start, aim = State.start(self.game.model), list[Fact]()

        def is_written(state: State, variable: int) -> bool:
            layer = self.game.board.layer_of(variable)
            before, now = layer.reading(start, variable), layer.reading(state, variable)
            return not layer.is_scratch and now is not None and now != before

        def is_enough(state: State, move: Move) -> bool:
            facts = move.finding.conclusions
            if not to_what_if:
                written = [fact for fact in facts if is_written(state, variable_of(fact))]
                aim.extend(facts if self._is_a_hint(move) else written)
            elif move.rung.id == WHAT_IF:
                aim.extend(facts)
            return bool(aim)

        solve = Solve(self.game, options, is_enough, self._meter.renewed())
        if aim:
            self.steps = [entry.step for entry in explain(solve.game.model, solve.log, aim).shown]
        elif solve.log.status is Status.STUCK:
            self.message = solve.verdict
        elif solve.verdict:
            self._flaw = solve.verdict
        elif to_what_if:
            self.message = "No what-if is needed."
        elif self._flaw:
            self.message = "The marks lead to one way of finishing the grid."
        else:
            self.is_finished = True
            self.message = "The puzzle is solved."

    def _look(self, options: Options, every: bool) -> None:
        if clash := broken_rule(self.game):
            self.message = f"The position breaks a rule. {told(clash.account(()))}"
            return
        self.steps.extend(islice(instances(self.game, options, self._meter.renewed()), None if every else 1))
        if not self.steps:
            is_known = self.game.ladder(options.only).techniques
            self.message = "Nothing of that kind applies here." if is_known else "This genre has no such technique."

    def steps_in_time(self) -> Iterator[Step]:
        """As many of the `steps` as there is time to tell. If that is not all, `untold` then says so."""
        for step in self.steps:
            if self._meter.is_late(TELLING_GRACE):
                self.untold = f"The rest is left out, since {self._meter.time_out_words()}."
                return
            yield step

    def _point(self, level: int) -> None:
        """At the hardest of the steps, since that is where the player is held up."""
        rung, conclusions, argument = max(self.steps, key=lambda step: step.rung.difficulty)
        board = self.game.board
        subject = argument.account(conclusions).subject
        variables = subject.variables if subject.cells or subject.variables else [variable_of(conclusions[0])]
        self.cells = sorted({*subject.cells, *(cell for variable in variables for cell in board.cells_of(variable))})
        self.technique = rung.id if level >= WHICH else None
        if len(variables) == 1 and not subject.cells:
            self.where = f"Look at {board.layer_of(variables[0]).pointer(variables[0])}."
        else:
            self.where = _look_at([*map(board.grid.name, self.cells)])
        self.which = next((f"{rung.name}: {s}" for r, s in offered(self.game.ruleset) if r.id == rung.id), rung.name)
        if level < WHOLE:
            self.steps = []
            self.message = self.where if level == WHERE else f"{self.where} {self.which}"

    def result(self) -> HintResult:
        game = self.game
        steps = tuple(publish(game, step) for step in self.steps_in_time())
        return HintResult(
            id=game.puzzle.id,
            steps=steps,
            mistakes=tuple(map(game.model.spell, self.mistakes)),
            cells=tuple(map(game.board.grid.name, self.cells)),
            technique=self.technique,
            message=joined(self.untold, self.message),
            warning=self.warning,
            puzzle=game.puzzle,
        )
