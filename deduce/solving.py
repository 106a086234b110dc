"""Runs the engine on a puzzle, with the oracle behind it, and turns the log into public results."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any

from deduce import results
from deduce.core import engine
from deduce.core.engine import Status
from deduce.core.explanation import Explanation, explain
from deduce.core.facts import Fact
from deduce.core.limits import DEFAULT_BUDGET, DEFAULT_MAX_DEPTH, LimitError, Meter
from deduce.core.puzzle import Puzzle, PuzzleError
from deduce.core.state import State
from deduce.core.steps import Move
from deduce.core.voice import counted, listing, said, uncapitalised
from deduce.genres.game import Game
from deduce.mechanics.aliases import technique_id
from deduce.publishing import publish, publish_contradiction
from deduce.rating import rate_moves
from deduce.sharing import ladder_for, solutions_from

_DEEPEST = 9
_DIFFERENCES_NAMED = 4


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
        object.__setattr__(self, "without", (*map(technique_id, self.without),))

    def meter(self) -> Meter:
        return Meter(self.budget, self.timeout)


def count_solutions(game: Game, meter: Meter) -> list[list[int]]:
    return solutions_from(game, game.model.givens, meter)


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
    return f"The puzzle has more than one solution. Two of them differ at {listing(places)}.{_unread(game)}"


def _unread(game: Game) -> str:
    unread = game.board.fields.get("unread")
    return f" Its source also has {unread}, which deduce does not read, so a rule may be missing." * bool(unread)


def rate_below(puzzle: Puzzle, options: Options, price: float, meter: Meter) -> results.Rating | None:
    """None as soon as it needs a step of that price, or is seen not to have one solution."""
    game = Game(puzzle)
    log = engine.run(
        game.model,
        ladder_for(game, options.only, options.without, price, meter),
        lambda: count_solutions(game, meter) if options.max_depth else [],
        meter,
        options.max_depth,
        uniqueness_test(game, options, meter),
        lambda _, move: move.rung.difficulty >= price,
    )
    return rate_moves(log.moves, game.ruleset) if log.status is Status.SOLVED else None


def verify_solve(puzzle: Puzzle, record: Mapping[str, Any], options: Options) -> results.VerifyResult:
    from deduce.oracle.verify import verify_record

    return verify_record(Game(puzzle), record, options.meter())


class Solve:
    """One run of the engine. Its steps are argued and put into words only when something asks for them."""

    def __init__(
        self,
        puzzle: Puzzle,
        options: Options,
        is_enough: Callable[[State, Move], bool] | None = None,
        meter: Meter | None = None,
    ) -> None:
        """With `is_enough`, it stops at such a move, and takes the player's marks on trust."""
        meter, game = meter or options.meter(), Game(puzzle)
        self.mistakes: list[Fact] = []
        self.notice = ""
        if game.model.progress and not is_enough:
            game = self._corrected(game, meter)
        self.game = game
        try:
            ladder = ladder_for(game, options.only, options.without, inf, meter)
        except LimitError as limit:
            self.log = engine.Log(limit=str(limit))
        else:
            self.log = engine.run(
                game.model,
                ladder,
                lambda: count_solutions(game, meter),
                meter,
                options.max_depth,
                uniqueness_test(game, options, meter),
                is_enough or (lambda *_: False),
            )
        self.rating = rate_moves(self.log.moves, game.ruleset) if self.log.status is Status.SOLVED else None

    @cached_property
    def explanation(self) -> Explanation:
        return explain(self.game.model, self.log)

    @cached_property
    def message(self) -> str | None:
        log = self.log
        if log.status is Status.SOLVED:
            return None
        if log.status is Status.STUCK:
            return f"Stuck: {log.limit}." + " The puzzle does have exactly one solution." * bool(log.solutions)
        if log.solutions:
            return several(self.game, log.solutions)
        if contradiction := self.explanation.contradiction:
            steps = len(self.explanation.shown)
            after = f"after {counted(steps, 'step')}, " * bool(steps)
            return f"The puzzle has no solution: {after}{uncapitalised(said(contradiction.words(()).text))}"
        return f"The puzzle has no solution. A full search shows that, but no deduction was found: {log.limit}."

    def _corrected(self, game: Game, meter: Meter) -> Game:
        """Wrong marks are no part of a puzzle that has one solution. Any other may be made of marks, as a sukaku is."""
        from deduce.oracle.marks import corrections, wrong_marks

        with suppress(LimitError):
            if (wrong := wrong_marks(game, meter)) and uniqueness_test(game, Options(), meter)():
                self.mistakes, self.notice = wrong, f"{corrections(game, wrong)} The solve starts from the rest."
                return game.with_marks(fact for fact in game.marks if fact not in wrong)
        return game

    def rate_result(self) -> results.RateResult:
        puzzle = self.game.puzzle
        return results.RateResult(
            id=puzzle.id, genre=puzzle.genre, status=self.log.status.value, message=self.message, rating=self.rating
        )

    def solve_result(self) -> results.SolveResult:
        explanation = self.explanation
        return results.SolveResult(
            **vars(self.rate_result()),
            puzzle=self.game.puzzle,
            mistakes=tuple(map(self.game.model.spell, self.mistakes)),
            answer=self.game.answer(explanation.final.placed) if self.rating else None,
            code=self.game.code(explanation.final.placed) if self.rating else None,
            steps=tuple(publish(self.game, entry.step, omitted=not entry.needed) for entry in explanation.entries),
            contradiction=publish_contradiction(self.game, clash) if (clash := explanation.contradiction) else None,
        )
