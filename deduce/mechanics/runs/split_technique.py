"""The techniques that weigh a number's splits: ban some, and conclude what the rest agree on.

A deduction is offered only if it can be told in a few sentences, with every case accounted for.
"""

from collections.abc import Iterator, Sequence

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTIONS, crosswise
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.runs.arithmetic import by_arithmetic
from deduce.mechanics.runs.bans import BanFinder, SplitBan, gather
from deduce.mechanics.runs.endings import Alternatives, Direct, Ending, NoWayLeft, WhatIsLeft
from deduce.mechanics.runs.goals import Goal, Reach
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.runs.number import Number
from deduce.mechanics.runs.splits import Choices, choices_of
from deduce.reasoning.bans import covers, ruled_out, weighed

# Each ban takes a sentence, and a longer step is better told as a what-if.
_MOST_WEIGHT = 3
_MOST_WEIGHT_FOR_ALL_ARMS = 2
_MOST_LEFT_FOR_ALL_ARMS = 2


class SplitTechnique(Technique):
    """A step must use one of the technique's `own` bans, if it has any; it may also use the `easier` ones.

    With `loop_rules` only splits with exactly two arms count. With `lists_cases` off, a step must do without naming
    splits one by one. `is_local` promises that the bans read no further than the arms of the numbers in line.
    """

    def __init__(
        self,
        runs: RunLength,
        own: BanFinder | None,
        easier: Sequence[BanFinder] = (),
        *,
        loop_rules: Sequence[str] = (),
        lists_cases: bool = True,
        is_local: bool = True,
    ) -> None:
        self._numbers = runs.numbers
        self._links = runs.links
        self._own = own
        self._easier = easier
        self._loop_rules = loop_rules
        self._lists_cases = lists_cases
        self._is_local = is_local

    def units(self) -> Sequence[Sequence[int] | None]:
        return [self._watched(number) if self._is_local else None for number in self._numbers]

    def _watched(self, number: Number) -> list[int]:
        if self._own is None and not self._easier:
            return number.watched
        edges = [edge for way, _, other in number.in_line for side in crosswise(way) for edge in other.near[side]]
        if self._loop_rules:
            turning_points = [tip for tips in number.tips for tip in tips[1 : number.value]]
            edges += [edge for tip in turning_points for edge in self._links.edges_at(tip)]
        return [*number.watched, *edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        choices = choices_of(self._numbers[unit], state, self._loop_rules)
        if choices is None:
            return
        bans = gather(self._easier, state, choices)
        own = list(self._own(state, choices, choices.fitting & ~ruled_out(bans))) if self._own else []
        if self._own and not own:
            return
        bans += own
        alive = choices.fitting & ~ruled_out(bans)
        if not alive:
            endings = [NoWayLeft(choices, chosen) for chosen in covers(choices.fitting, bans, _MOST_WEIGHT)]
            if finding := _lightest((), endings):
                yield finding
            return
        reaches = [reach for way in DIRECTIONS if (reach := _agreed(state, choices, alive, way))]
        if len(reaches) > 1 and alive.bit_count() <= _MOST_LEFT_FOR_ALL_ARMS:
            whole = self._if_short(choices, Goal(choices, reaches), bans, own, _MOST_WEIGHT_FOR_ALL_ARMS)
            if whole:
                yield whole
                return
        for reach in reaches:
            for part in reach.weakenings():
                if finding := self._if_short(choices, Goal(choices, [part]), bans, own, _MOST_WEIGHT):
                    yield finding
                    break

    def _if_short(
        self, choices: Choices, goal: Goal, bans: Sequence[SplitBan], own: Sequence[SplitBan], most_weight: int
    ) -> Finding | None:
        endings: list[Ending] = []
        for chosen in covers(goal.against & choices.fitting, bans, most_weight):
            if not own or any(ban in own for ban in chosen):
                endings += self._endings(choices, goal, chosen)
        return _lightest(goal.facts, endings)

    def _endings(self, choices: Choices, goal: Goal, bans: Sequence[SplitBan]) -> Iterator[Ending]:
        """The ways to tell it, the plainest first."""
        is_one_arm = len(goal.reaches) == 1
        if is_one_arm and Direct.suits(goal, bans):
            yield Direct(choices, bans, goal)
        if self._lists_cases:
            yield WhatIsLeft(choices, bans, goal)
        if is_one_arm and (arithmetic := by_arithmetic(choices, bans, goal)):
            yield arithmetic
        if is_one_arm and self._lists_cases and bans:
            yield Alternatives(choices, bans, goal)


def _lightest(conclusions: Sequence[Fact], endings: Sequence[Ending]) -> Finding | None:
    best = min(endings, key=lambda ending: ending.load, default=None)
    return weighed(conclusions, best.argue, best.load) if best else None


def _agreed(state: State, choices: Choices, alive: int, way: int) -> Reach | None:
    """What all the splits that are alive say of one arm, if any of it is news."""
    ray, at_least = choices.number.near[way], choices.splits.arm[way]
    length = 0
    while alive & ~at_least[length + 1] == 0:
        length += 1
    lines = {index + 1: has(edge, LINE) for index, edge in enumerate(ray[:length]) if state.placed[edge] == OPEN}
    if length < len(ray) and state.placed[ray[length]] == OPEN and not alive & at_least[length + 1]:
        return Reach(way, length, lines, has(ray[length], EMPTY))
    return Reach(way, length, lines, None) if lines else None
