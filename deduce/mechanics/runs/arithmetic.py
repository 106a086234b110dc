"""An ending that lists no splits: it gives the most that each arm or line can be, and the reader adds up."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES, DIRECTIONS, line_name, opposite, turned
from deduce.engine.argument import Account, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact
from deduce.engine.words import Clause, Phrase, Series, Words
from deduce.mechanics.runs.bans import SplitBan
from deduce.mechanics.runs.denials import shares
from deduce.mechanics.runs.endings import Ending
from deduce.mechanics.runs.goals import Goal
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.bans import ruled_out


class _Limit(NamedTuple):
    """The `most` that an arm or a line can be, by the marks and `bans` along it. The splits in `beyond` have more.

    It `jumps` if the least that could be added joins lines further on, and so is too long for the number itself.
    """

    way: int
    where: str
    most: int
    beyond: int
    bans: Sequence[SplitBan]
    jumps: bool


def _limit(choices: Choices, bans: Sequence[SplitBan], way: int, is_whole_line: bool = False) -> _Limit:
    splits = choices.splits
    along = [ban for ban in bans if ban.way in (way, opposite(way))]
    left = splits.every & ~ruled_out(along) & ~choices.ruled_out_along(way)
    if is_whole_line:
        most = max(splits.line_lengths(left, way), default=0)
        where = f"in its {line_name(way)}"
        return _Limit(way, where, most, splits.line(way, most + 1), along, _line_jumps(choices, way, most))
    most = splits.longest_arm(left, way)
    return _Limit(way, DIRECTION_SIDES[way], most, splits.arm[way][most + 1], along, _arm_jumps(choices, way, most))


def _arm_jumps(choices: Choices, way: int, most: int) -> bool:
    longer = [length for length in choices.arm_lengths(way) if length > most]
    behind = choices.arm_lengths(opposite(way))[0]
    others = max(behind, 1) if choices.splits.two_arms else behind
    return bool(longer) and longer[0] > most + 1 and longer[0] + others > choices.number.value


def _line_jumps(choices: Choices, way: int, most: int) -> bool:
    for side in (way, opposite(way)):
        for shorter, longer in pairwise(choices.arm_lengths(side)):
            for behind in choices.arm_lengths(opposite(side)):
                if longer > shorter + 1 and shorter + behind <= most and longer + behind > choices.number.value:
                    return True
    return False


def by_arithmetic(choices: Choices, bans: Sequence[SplitBan], goal: Goal) -> Ending | None:
    """The other arms are too short to do without this one; or, with two arms, this one is too short to help."""
    [(way, length, lines, stop)] = goal.reaches
    two_arms, near = choices.splits.two_arms, choices.number.near
    if any(ban.way is None for ban in bans) or sum(ban.is_drawn for ban in bans) > 1:
        return None
    if stop is not None and (lines or length or not two_arms):
        return None
    if two_arms:
        sides = [side for side in DIRECTIONS if near[side] and (side != way or stop is not None)]
        limits = [_limit(choices, bans, side) for side in sides]
    else:
        limits = [_limit(choices, bans, turned(way), is_whole_line=True)]
        if near[opposite(way)]:
            limits.append(_limit(choices, bans, opposite(way)))
    within = choices.splits.every
    for limit in limits:
        within &= ~limit.beyond
    if goal.against & within or any(limit.way == way and not limit.most for limit in limits):
        return None
    return Arithmetic(choices, bans, goal, limits)


class Arithmetic(Ending):
    def __init__(self, choices: Choices, bans: Sequence[SplitBan], goal: Goal, limits: Sequence[_Limit]) -> None:
        super().__init__(choices, bans)
        self._goal = goal
        self._limits = sorted(limits, key=lambda limit: not limit.most)

    def listed(self) -> int:
        [reach] = self._goal.reaches
        sums = 1 if reach.stop is None else 2
        return sums + sum(limit.jumps for limit in self._limits)

    def own_grounds(self) -> Grounds:
        marks = [mark for limit in self._limits for mark in self.choices.cite_along(limit.way, limit.beyond)]
        return self.choices.grounds(0) + Grounds(marks)

    def _why_no_more(self, limit: _Limit) -> Words | None:
        """Nothing, if a cross or the edge of the grid shows it."""
        choices = self.choices
        beyond = limit.beyond & ~choices.ruled_out_along(limit.way)
        effects = [ban.effect(cases) for ban, cases in shares(limit.bans, beyond) if cases]
        if limit.jumps:
            effects.append(f"join the {self.number.noun}s beyond and be too long")
        if not effects:
            return None
        return Phrase("(", "more" if limit.most else "any", "would", Series(effects, "or"), ")")

    def account(self, shown: Sequence[Fact]) -> Account:
        subject, [reach] = self.number.subject(), self._goal.reaches
        amounts = [Phrase(count(limit.most), limit.where, self._why_no_more(limit)) for limit in self._limits]
        at_most = "at most" if any(limit.most for limit in self._limits) else None
        reason: Words = Clause(subject, "can get", at_most, Series(amounts))
        if self.choices.splits.two_arms:
            reason = Series([Clause(subject, "have", "just two arms"), reason])
        if reach.stop is None:
            return self._told([reason], self._goal.result(subject, shown))
        too_short = f"an arm {DIRECTION_NAMES[reach.way]} and any other would make less than {self.number.value}"
        return self._told([reason, too_short], self._goal.result(subject, shown))
