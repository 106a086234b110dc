"""A written rule that says what Slitherlink's numbers say gets all of that genre's techniques."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from itertools import chain

from deduce.board.edges import LINE
from deduce.engine.argument import Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.language.grounding.demands import Demand
from deduce.mechanics.base import TechniqueSpec
from deduce.mechanics.counts.counting import LinesRound
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.written.loops.visits import counted_values, loop_along
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.shape import Shape
from deduce.reasoning.terms.comparisons import Compare


class SideNumbers(Shape):
    def __init__(self, rules: WrittenRules) -> None:
        super().__init__(rules)
        # By the name of its clue.
        self.demands: dict[str, Demand] = {}
        self.side_count: SideCount | None = None
        loop = loop_along(rules, is_through_cells=False)
        if loop and loop.links.frame is None and rules.statement.uses("sides") and not rules.other(SideCount):
            self.side_count = self._side_count(loop)

    def _side_count(self, loop: SingleLoop) -> SideCount:
        rules, numbers = self.rules, {}
        about_sides = [rule for rule in rules.statement.rules if "sides" in rule.ops]
        for demand in chain.from_iterable(map(rules.demands_of, about_sides)):
            if demand.subject.clue and (number := self._number_of(demand)) is not None:
                numbers[demand.subject.cells[0]] = number
                self.demands[demand.subject.clue] = demand
        # It reads its numbers from a board, so it gets one that prints no others.
        board = copy(rules.board)
        vars(board).update(numbers=numbers, tokens={cell: str(number) for cell, number in numbers.items()})
        side_count = SideCount(board, loop)
        for clue in side_count.clues:
            clue.grounds = self.demands[clue.clue].grounds
        side_count.counts = [LinesRound(clue, clue.value, side_count.walls) for clue in side_count.clues]
        return side_count

    def _number_of(self, demand: Demand) -> int | None:
        """If it asks for as many of its cell's sides as the cell prints."""
        test, subject = demand.whole, demand.subject
        sides = dict.fromkeys(self.rules.layers.walls.sides(subject.cells[0]), 1 << LINE)
        if not isinstance(test, Compare) or test.op != "==" or counted_values(test) != sides:
            return None
        number = (test.right if test.left.variables else test.left).range({}).least
        is_printed = subject.rule.each.form == "cell" and [each.value for each in subject.numbers] == [number]
        return number if is_printed and number <= len(sides) else None

    def covered(self) -> Collection[Demand]:
        return self.demands.values()

    def clash_detectors(self) -> list[Technique]:
        return self.side_count.clash_detectors() if self.side_count else []


class _Borrowed(Technique):
    """One of `side-count`'s, which also cites the written rule for each number that it reads."""

    def __init__(self, own: Technique | None, demands: Mapping[str, Demand]) -> None:
        self._own = own
        self._demands = demands

    def units(self) -> Sequence[Sequence[int] | None]:
        return self._own.units() if self._own else []

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for finding in self._own.find(state, unit) if self._own else ():
            yield Finding(finding.conclusions, partial(self._argue, finding), finding.load)

    def _argue(self, finding: Finding, state: State, wanted: Sequence[Fact]) -> Argument:
        argument = finding.argue(state, wanted)
        read = [self._demands[clue].grounds for clue in argument.grounds.clues if clue in self._demands]
        argument.grounds = Grounds.of([argument.grounds, *read])
        return argument


def borrowing(spec: TechniqueSpec, rules: WrittenRules, follows: int = 0) -> Technique:
    numbers, options = rules.shape(SideNumbers), {"follows": follows} if follows else {}
    return _Borrowed(spec.make(numbers.side_count, **options) if numbers.demands else None, numbers.demands)
