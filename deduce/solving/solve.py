"""Runs the engine on a puzzle, with the oracle behind it, and turns the log into public results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf
from typing import TYPE_CHECKING, Any

from deduce.engine import run as engine
from deduce.engine.alarm import alarm
from deduce.engine.english import counted, listing, uncapitalised
from deduce.engine.facts import Fact
from deduce.engine.grades import Rating
from deduce.engine.limits import DEFAULT_BUDGET, DEFAULT_MAX_DEPTH, LimitError, Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.engine.run import Status
from deduce.engine.state import State
from deduce.engine.steps import Move
from deduce.explain.chapters import write_up
from deduce.explain.document import Chapter
from deduce.explain.slicing import Explanation, explain
from deduce.explain.voice import told
from deduce.mechanics.aliases import is_retired, technique_id
from deduce.rulebook.caveats import joined, warning_for
from deduce.rulebook.game import Game
from deduce.solving.counting import Counting
from deduce.solving.rating import rate_moves
from deduce.solving.sharing import game_for, ladder_for, solutions_from

if TYPE_CHECKING:
    from deduce import results
    from deduce.solving.mistakes import Basis

_DEEPEST = 9
_DIFFERENCES_NAMED = 4
# How many seconds past a time-out the steps already made may still be argued, and told.
ARGUING_GRACE = 0.25
TELLING_GRACE = 0.5


@dataclass(frozen=True)
class Options:
    max_depth: int = DEFAULT_MAX_DEPTH
    budget: int = DEFAULT_BUDGET
    timeout: float | None = None
    only: Collection[str] | None = None
    without: Collection[str] = ()
    uniqueness: bool = True

    def __post_init__(self) -> None:
        if not 0 <= self.max_depth <= _DEEPEST:
            raise PuzzleError(f"the what-if depth must be from 0 to {_DEEPEST}, not {self.max_depth}")
        if self.budget < 1:
            raise PuzzleError(f"the budget must be at least 1, not {self.budget}")
        if self.timeout is not None and not self.timeout > 0:
            raise PuzzleError(f"the time-out must be more than 0 seconds, not {self.timeout:g}")
        # Any genre's technique will do, since one collection may mix genres.
        object.__setattr__(self, "only", None if self.only is None else (*map(technique_id, self.only),))
        object.__setattr__(self, "without", tuple(technique_id(id) for id in self.without if not is_retired(id)))

    def meter(self) -> Meter:
        return Meter(self.budget, self.timeout)


def count_solutions(game: Game, meter: Meter) -> list[list[int]]:
    return solutions_from(game, game.model.givens, meter)


def basis_of(game: Game, meter: Meter) -> "Basis":
    from deduce.solving.mistakes import find_basis

    return find_basis(game, lambda givens: solutions_from(game, givens, meter))


def uniqueness_test(game: Game, options: Options, meter: Meter) -> Callable[[], bool]:
    """Whether the printed puzzle has one solution. A player's marks have no say in that."""

    known: list[bool] = []

    def is_unique() -> bool:
        if not known:
            known.append(options.uniqueness and len(solutions_from(game, game.model.printed, meter)) == 1)
        return known[0]

    return is_unique


def several(game: Game, solutions: Sequence[Sequence[int]]) -> str:
    (one, other), model = solutions, game.model
    places = [model.layer_of[v].place(v).rpartition(":")[2] for v in model.answer_variables if one[v] != other[v]]
    if len(places) > _DIFFERENCES_NAMED:
        places[_DIFFERENCES_NAMED - 1 :] = [f"{len(places) - _DIFFERENCES_NAMED + 1} more places"]
    return f"The puzzle has more than one solution. Two of them differ at {listing(places)}."


def run_below(game: Game, options: Options, price: float, meter: Meter) -> engine.Log:
    """It stops as soon as it needs a step of that price, or is seen not to have one solution."""
    return engine.run(
        game.model,
        ladder_for(game, options.only, options.without, price, meter),
        Counting(game, meter) if options.max_depth else lambda *_: [],
        meter,
        options.max_depth,
        uniqueness_test(game, options, meter),
        lambda _, move: move.rung.difficulty >= price,
    )


def rate_below(puzzle: Puzzle, options: Options, price: float, meter: Meter) -> Rating | None:
    """None unless steps below that price solve it."""
    game = game_for(puzzle)
    log = run_below(game, options, price, meter)
    return rate_moves(log.moves, game.ruleset) if log.status is Status.SOLVED else None


def verify_solve(puzzle: Puzzle, record: Mapping[str, Any], options: Options) -> "results.VerifyResult":
    from deduce.solving.verify import verify_record

    meter = options.meter()
    return verify_record(Game(puzzle), record, meter)


class Solve:
    """One run of the engine. Its steps are argued and put into words only when something asks for them."""

    def __init__(
        self,
        puzzle: Puzzle | Game,
        options: Options,
        is_enough: Callable[[State, Move], bool] | None = None,
        meter: Meter | None = None,
    ) -> None:
        """With `is_enough`, it stops at such a move, and takes the player's marks on trust."""
        self.meter = meter or options.meter()
        self.game = puzzle if isinstance(puzzle, Game) else game_for(puzzle)
        self.mistakes: list[Fact] = []
        self.notice = ""
        self.log = engine.Log()
        self._basis: Basis | None = None
        self._explanation: Explanation | None = None
        try:
            with alarm(self.meter):
                if self.game.model.progress and not is_enough:
                    self._judge_marks()
                self.log = self._run(options, is_enough or (lambda *_: False))
        except LimitError as limit:
            self.log.limit = str(limit)
        if self._basis and len(self._basis.solutions) > 1:
            # The marks may pick out one solution, but the verdict is on the puzzle.
            self.log.status = Status.MULTIPLE_SOLUTIONS
            self.log.solutions = self._basis.solutions
        self.rating = rate_moves(self.log.moves, self.game.ruleset) if self.log.status is Status.SOLVED else None
        self.warning = warning_for(self.game, self._basis.own_marks if self._basis else ())

    def _judge_marks(self) -> None:
        """Count the solutions without the player's marks, and drop those marks that would mislead."""
        from deduce.solving.mistakes import corrections, wrong_marks

        game = self.game
        self._basis = basis = basis_of(game, self.meter)
        if wrong := wrong_marks(game, basis, self.meter):
            self.game = game.with_marks(fact for fact in game.marks if fact not in wrong)
            self.mistakes = wrong
            self.notice = f"{corrections(game, wrong)} The solve starts from the rest."
        elif not basis.solutions and game.marks != basis.own_marks:
            self.game = game.with_marks(basis.own_marks)
            self.notice = "The player's marks are left out, since the puzzle has no solution even without them."

    def _run(self, options: Options, is_enough: Callable[[State, Move], bool]) -> engine.Log:
        game, meter, basis = self.game, self.meter, self._basis
        return engine.run(
            game.model,
            ladder_for(game, options.only, options.without, inf, meter),
            (lambda *_: basis.solutions) if basis else Counting(game, meter),
            meter,
            options.max_depth,
            uniqueness_test(game, options, meter),
            is_enough,
        )

    @property
    def explanation(self) -> Explanation:
        """Moves that there is no time to argue are lost, so read this before the `log` or the `rating`."""
        # Not a cached_property: in Python 3.11 that makes every thread wait for any one that is working it out.
        if self._explanation is None:
            self._explanation = self._explain()
            self._keep_moves(len(self._explanation.entries))
        return self._explanation

    def _explain(self) -> Explanation:
        with suppress(LimitError), alarm(self.meter, ARGUING_GRACE):
            return explain(self.game.model, self.log, is_late=lambda: self.meter.is_late(ARGUING_GRACE))
        return explain(self.game.model, engine.Log())

    def chapters(self, eureka: bool = False) -> list[Chapter]:
        explanation = self.explanation
        return write_up(self.game.board, explanation, bool(self.rating), eureka, lambda: self.is_too_late_to_tell)

    def _published_chapters(self) -> tuple["results.Chapter", ...]:
        from deduce import results

        place = {entry: index for index, entry in enumerate(self.explanation.entries, 1)}
        return tuple(
            results.Chapter(
                heading=chapter.heading, text=chapter.text(), steps=tuple(place[entry] for entry in chapter.entries)
            )
            for chapter in self.chapters()
            if chapter.entries
        )

    def _keep_moves(self, kept: int) -> None:
        """Time ran out for the rest. A count of solutions still stands, but an answer needs all its steps."""
        log = self.log
        if kept == len(log.moves):
            return
        status = Status.STUCK if log.status is Status.SOLVED else log.status
        limit = self.meter.time_out_words()
        self.log = replace(log, status=status, moves=log.moves[:kept], contradiction=None, limit=limit)
        self.rating = None

    @property
    def is_too_late_to_tell(self) -> bool:
        return self.meter.is_late(TELLING_GRACE)

    @property
    def verdict(self) -> str | None:
        """Why it is not solved."""
        contradiction = self.log.contradiction and self.explanation.contradiction
        log = self.log
        if log.status is Status.SOLVED:
            return None
        if log.status is Status.STUCK:
            return joined(f"Stuck: {log.limit}.", "The puzzle does have exactly one solution." if log.solutions else "")
        if log.solutions:
            return several(self.game, log.solutions)
        if contradiction:
            steps = len(self.explanation.shown)
            after = f"after {counted(steps, 'step')}, " if steps else ""
            return f"The puzzle has no solution: {after}{uncapitalised(told(contradiction.account(())))}"
        if log.solutions is None:
            return f"The puzzle has no solution, but {self.meter.time_out_words()} before that could be explained."
        return f"The puzzle has no solution. A full search shows that, but no deduction was found: {log.limit}."

    @property
    def message(self) -> str | None:
        verdict = self.verdict
        return verdict and joined(verdict, self.warning)

    def rate_result(self) -> "results.RateResult":
        from deduce import results

        puzzle = self.game.puzzle
        return results.RateResult(
            id=puzzle.id,
            genre=puzzle.genre,
            status=self.log.status.value,
            message=self.message,
            warning=self.warning,
            rating=self.rating,
        )

    def solve_result(self) -> "results.SolveResult":
        from deduce import results
        from deduce.solving.publishing import publish, publish_contradiction

        explanation = self.explanation
        steps = []
        for entry in explanation.entries:
            if self.is_too_late_to_tell:
                break
            steps.append(publish(self.game, entry.step, omitted=not entry.needed))
        self._keep_moves(len(steps))
        clash = self.log.contradiction and explanation.contradiction
        return results.SolveResult(
            **vars(self.rate_result()),
            puzzle=self.game.puzzle,
            mistakes=tuple(map(self.game.model.spell, self.mistakes)),
            answer=self.game.answer(explanation.final.placed) if self.rating else None,
            code=self.game.code(explanation.final.placed) if self.rating else None,
            steps=tuple(steps),
            chapters=self._published_chapters() if len(steps) == len(explanation.entries) else (),
            contradiction=publish_contradiction(self.game, clash) if clash else None,
        )
