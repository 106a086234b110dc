"""How a step about splits gets from its bans to its conclusions, in a way that a player can check."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite, turned
from deduce.engine.english import count, listing, plural
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.mechanics.runs.bans import Ban, union
from deduce.mechanics.runs.number import ARM_NAMES, SIDE_NAMES, arms_phrase, room_phrase
from deduce.mechanics.runs.splits import Position

MOST_CASES = 6
_MOST_FAILED_CASES = 3
_MOST_TO_CHECK = 8
# What an ending by arithmetic costs a reader, in listed cases.
_ARITHMETIC = 1.5


class Reach(NamedTuple):
    """An arm is at least `length` long. `lines` are the new ones, by index; `stop` is an empty gap at its tip."""

    way: int
    length: int
    lines: Sequence[tuple[int, Fact]]
    stop: Fact | None

    def weakenings(self) -> Iterator["Reach"]:
        """This, then less and less of it."""
        if self.stop is not None:
            yield self
        for kept in range(len(self.lines), 0, -1):
            yield Reach(self.way, self.lines[kept - 1][0] + 1, self.lines[:kept], None)


class Goal:
    """The conclusions of one step, and the splits that go `against` them."""

    def __init__(self, position: Position, reaches: Sequence[Reach]) -> None:
        self.reaches = reaches
        self.facts: list[Fact] = []
        self._number = position.number
        splits = position.splits
        agreeing = splits.every
        for way, length, lines, stop in reaches:
            self.facts += [fact for _, fact in lines] + ([] if stop is None else [stop])
            agreeing &= splits.arm[way][length] if stop is None else splits.stopping(way, length)
        self.against = splits.every & ~agreeing

    def result(self, shown: Sequence[Fact]) -> str:
        number = self._number
        runs, stops, unused = [], [], []
        for way, length, lines, stop in self.reaches:
            if any(fact in shown for _, fact in lines):
                runs.append(number.running(way, length, exactly=stop in shown))
            elif stop in shown and length:
                stops.append(f"its {ARM_NAMES[way]} arm ~stops at {number.tip_name(way, length)}")
            elif stop in shown:
                unused.append(DIRECTION_NAMES[way])
        parts = [f"it {listing(runs)}"] * bool(runs) + stops
        if unused:
            parts.append(f"no {number.links.nouns.line} ~goes {listing(unused, 'or')} from it")
        return ", and ".join(parts)


class Ending(NamedTuple):
    """`doomed` has every split that the step says is out, and `cost` is the cases that it lists.

    `opening` and `closing` are given the words for the number, and the conclusions to mention. `one_breath` says
    that the only ban rules out the arm's next gap directly.
    """

    cost: float
    doomed: int
    closing: Callable[[str, Sequence[Fact]], list[str]]
    opening: Callable[[str], str] | None = None
    one_breath: bool = False
    nodes: Sequence[int] = ()
    premises: Sequence[Fact] = ()


def list_splits(position: Position, mask: int) -> str:
    phrases = [arms_phrase(arms) for arms in position.splits.of(mask)]
    return "; ".join([*phrases[:-1], f"or {phrases[-1]}"]) if len(phrases) > 2 else ", or ".join(phrases)


def choose_ending(position: Position, goal: Goal, bans: Sequence[Ban], lists_cases: bool) -> Ending | None:
    endings = []
    if len(goal.reaches) == 1:
        reach = goal.reaches[0]
        if not reach.lines and len(bans) == 1 and bans[0].way in (reach.way, None) and bans[0].weight == 1:
            endings.append(Ending(0, goal.against, lambda it, shown: [f"so {goal.result(shown)}"], one_breath=True))
        endings += _by_arithmetic(position, goal, bans)
        if lists_cases and bans:
            endings.append(_by_the_alternatives(position, goal))
    if lists_cases:
        endings.append(_by_what_is_left(position, goal, bans))
    best = min(endings, key=lambda ending: ending.cost, default=None)
    if best is None or best.cost > min(MOST_CASES, _MOST_TO_CHECK - sum(ban.cases for ban in bans)):
        return None
    tips = [position.number.tips[reach.way][reach.length] for reach in goal.reaches]
    return best._replace(nodes=[*best.nodes, *tips])


def no_way_left(state: State, position: Position, bans: Sequence[Ban]) -> Ending | None:
    """A contradiction: the marks and bans rule out every split."""
    number, cases = position.number, position.fitting
    if cases.bit_count() > _MOST_FAILED_CASES:
        return None
    if bans:
        return Ending(
            0,
            -1,
            lambda it, _: [f"that ~leaves it no way to make {number.value}"],
            lambda it: f"{it} ~must go {list_splits(position, cases)}",
        )
    drawn, rooms = number.drawn_arms(state.placed), number.rooms(state.placed)
    best = sorted(DIRECTIONS, key=lambda way: (bool(drawn[way]), rooms[way]))[2:]
    most = [rooms[way] * (way in best) for way in DIRECTIONS]
    premises = []
    if not position.splits.two_arms or sum(most) >= number.value > 1:
        reason = f"~has no way left to make exactly {number.value}"
    elif number.value == 1:
        reason = "needs two arms, and so can't count just one"
    else:
        reason = f"has just two arms, which ~can be no more than {arms_phrase(most)}: too few"
        premises = [*number.cite_drawn(state), *number.cite_room(state)]
    return Ending(0, -1, lambda it, _: [f"{it} {reason}"], premises=premises)


def _by_what_is_left(position: Position, goal: Goal, bans: Sequence[Ban]) -> Ending:
    number, left = position.number, position.fitting & ~union(bans)
    only = position.splits.of(left)[0] if left.bit_count() == 1 else ()
    arms = [(way, length) for way, length in enumerate(only) if length]

    def closing(it: str, shown: Sequence[Fact]) -> list[str]:
        cases = list_splits(position, left)
        if bans:
            lead = f"that ~leaves {'only ' * bool(only)}{cases}"
        elif position.splits.two_arms:
            lead = f"{it} has just two arms, which ~can only be {cases}"
        else:
            lead = f"{it} ~can only make its total as {cases}"
        if only and len(shown) > 1:
            tips = listing(number.tip_name(way, length) for way, length in arms)
            return [f"{lead}, so its {plural(len(arms), 'arm ~ends', 'arms ~end')} at {tips}"]
        if only:
            return [f"{lead}, so {goal.result(shown)}"]
        return [lead, f"{'either way' if left.bit_count() == 2 else 'in each case'} {goal.result(shown)}"]

    return Ending(left.bit_count(), ~left, closing, nodes=[number.tips[way][length] for way, length in arms])


def _by_the_alternatives(position: Position, goal: Goal) -> Ending:
    number, (way, length, lines, stop) = position.number, goal.reaches[0]
    cases = goal.against & position.fitting
    direction, tip = DIRECTION_NAMES[way], number.tip_name(way, length)
    if not lines:
        aim = f"to go {direction}" + f" past {tip}" * bool(length)
    elif stop is not None:
        aim = f"unless its {ARM_NAMES[way]} arm ended at {tip}"
    else:
        aim = f"without going {direction}" + f" as far as {tip}" * (length > 1)
    return Ending(
        cases.bit_count() + 0.75,
        goal.against,
        lambda it, shown: [f"so {goal.result(shown)}"],
        lambda it: f"{aim}, {it} would have to go {list_splits(position, cases)}",
    )


def _by_arithmetic(position: Position, goal: Goal, bans: Sequence[Ban]) -> list[Ending]:
    """The other arms are too short to do without this one; or, with two arms, this one is too short to help."""
    number, splits, (way, length, lines, stop) = position.number, position.splits, goal.reaches[0]
    if any(ban.way is None for ban in bans) or (stop is not None and (lines or length or not splits.two_arms)):
        return []

    def left_along(side: int) -> int:
        """What the marks and bans on one line allow, whatever the other line does."""
        edges = {*number.near[side], *number.near[opposite(side)]}
        out = union([ban for ban in bans if ban.way in (side, opposite(side))])
        return splits.every & ~out & ~position.ruled_out_by(edges)

    longest = [splits.longest_arm(left_along(side), side) for side in DIRECTIONS]
    others = [side for side in DIRECTIONS if side != way and number.rays[side]]
    if stop is not None and not longest[way]:
        return []
    if stop is not None:
        partner = max((longest[side] for side in others), default=0)
        doomed = splits.arm[way][longest[way] + 1]
        for side in others:
            doomed |= splits.arm[side][partner + 1]
        claim = (
            f"has just two arms. One going {DIRECTION_NAMES[way]} would give it at most {count(longest[way])}, and no "
            f"other ~can be longer than {count(partner)}"
        )
    elif splits.two_arms:
        doomed = 0
        for side in others:
            doomed |= splits.arm[side][longest[side] + 1]
        claim = f"has just two arms, and {room_phrase([(longest[side], SIDE_NAMES[side]) for side in others])}"
    else:
        across = max(splits.line_lengths(left_along(turned(way)), turned(way)), default=0)
        doomed = splits.line(turned(way), across + 1) | splits.arm[opposite(way)][longest[opposite(way)] + 1]
        limits = [(across, f"from its {line_name(turned(way))}")]
        limits += [(longest[opposite(way)], SIDE_NAMES[opposite(way)])] * (opposite(way) in others)
        claim = room_phrase(limits)
    if goal.against & ~doomed or doomed & position.fitting & ~union(bans):
        return []
    return [Ending(_ARITHMETIC, doomed, lambda it, shown: [f"{it} {claim}, so {goal.result(shown)}"])]
