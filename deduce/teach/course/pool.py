"""The puzzles that a course draws on. One that was made for one lesson may well serve another."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from deduce.author.generating import generate_from
from deduce.author.likeness import likeness
from deduce.author.orders import Order, Size, read_size
from deduce.board.grid import Grid
from deduce.engine.ladder import WHAT_IF
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Options, Solve, count_solutions
from deduce.teach.examples import bundled, small_size
from deduce.teach.lessons import stored_positions

_NAMED_STEPS = Options(max_depth=0)


@dataclass(eq=False)
class Source:
    game: Game
    solution: list[int]
    # Those that its ordinary solve uses. Any after its first what-if are not known.
    techniques: frozenset[str]

    @cached_property
    def answer(self) -> str:
        return likeness(self.game, self.solution)


def sizes_to_try(rules: Ruleset, size: Size | None) -> list[Grid]:
    """A small grid may have no room for some rules, so the usual one stands behind it."""
    asked = read_size(size, rules)
    if size is None and rules.statement and small_size(rules) != [*rules.usual_size]:
        with suppress(PuzzleError):
            return [read_size(small_size(rules), rules), asked]
    return [asked]


class Pool:
    """No two puzzles that are taken from it have the same answer, even turned or relabelled."""

    def __init__(self, rules: Ruleset, size: Size | None, rng: Random) -> None:
        self._rules = rules
        self._rng = rng
        self._takes_any_size = size is None
        self.grid, *self._larger = sizes_to_try(rules, size)
        # Whether a puzzle can be made easier and stay whole.
        self.takes_givens = rules.grid.holds_digits
        self._work_spent = 0
        self._positions: dict[str, list[Game]] = {}
        self._sources: list[Source] = []
        # Each puzzle that was taken, by its answer.
        self._taken: dict[str, dict[str, Any]] = {}

    def __len__(self) -> int:
        return len(self._sources)

    def is_free(self, source: Source) -> bool:
        return source.answer not in self._taken

    def take(self, source: Source) -> None:
        self._taken[source.answer] = source.game.puzzle.to_dict()

    def free(self) -> list[Source]:
        return [*filter(self.is_free, self._sources)]

    def has_met(self, technique: str) -> bool:
        """Whether any puzzle is known to call for it."""
        return any(technique in source.techniques for source in self._sources) or bool(self._stored(technique))

    def has_given_out(self, game: Game) -> bool:
        """Whether an exercise was made from the puzzle behind this position."""
        return game.puzzle_with(()).to_dict() in self._taken.values()

    def enlarge(self) -> bool:
        """Whether there was another size to turn to."""
        if not self._larger:
            return False
        self.grid, self._work_spent = self._larger.pop(), 0
        return True

    def can_afford(self, meter: Meter) -> bool:
        """Whether a new puzzle is likely to be finished with the work that is left."""
        return (meter.share(1) - meter.spent) * max(len(self), 1) * 2 >= self._work_spent

    def new(self, meter: Meter) -> Source | None:
        """Of whatever difficulty it turns out to have."""
        return self._generated(Order(self._rules, self.grid, Options(max_depth=1)), meter)

    def add_bundled(self, meter: Meter) -> None:
        for game in filter(self._fits, map(Game, bundled(self._rules))):
            if game.ruleset is self._rules and not game.marks and (source := self._source(game.puzzle, meter)):
                self._sources.append(source)

    def made_for(self, earlier: Sequence[str], technique: str, meter: Meter) -> Source | None:
        """One whose clues are thinned for as long as these techniques solve it."""
        order = Order(self._rules, self.grid, Options(max_depth=1, only=earlier), require=technique)
        return self._generated(order, meter)

    def stored_for(self, technique: str, meter: Meter) -> Iterator[Source]:
        """The puzzles behind the genre's stored positions."""
        for game in filter(self._fits, self._stored(technique)):
            yield from filter(None, [self._source(game.puzzle_with(()), meter)])

    def _fits(self, game: Game) -> bool:
        grid = game.board.grid
        return self._takes_any_size or (grid.rows, grid.columns) == (self.grid.rows, self.grid.columns)

    def _stored(self, technique: str) -> list[Game]:
        if technique not in self._positions:
            games = [each.game for each in stored_positions(self._rules, technique)] if not self._rules.written else []
            self._positions[technique] = [game for game in games if game.ruleset is self._rules]
        return self._positions[technique]

    def _generated(self, order: Order, meter: Meter) -> Source | None:
        """One that was not as ordered, or not thinned to the end, may still serve."""
        before = meter.spent
        made = generate_from(order, 0, 1, Random(self._rng.getrandbits(64)), meter)
        self._work_spent += meter.spent - before
        puzzle = made.puzzle or made.nearest
        source = self._source(puzzle, meter if made.puzzle else meter.renewed()) if puzzle else None
        if source:
            self._sources.append(source)
        return source if made.puzzle else None

    def _source(self, puzzle: Puzzle, meter: Meter) -> Source | None:
        game = Game(puzzle)
        solutions = count_solutions(game, meter)
        if len(solutions) != 1:
            return None
        solve = Solve(game, _NAMED_STEPS, meter=meter)
        meter.spend(1)
        used = {move.rung.id for move in solve.log.moves}
        return Source(game, solutions[0], frozenset(used if solve.rating else {*used, WHAT_IF}))
