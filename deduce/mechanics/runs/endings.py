"""How a step about splits gets from its bans to its conclusions, in a way that a player can check."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite, turned
from deduce.engine.english import count, plural
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.words import CASE, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.runs.bans import SplitBan
from deduce.mechanics.runs.number import ARM_NAMES, SIDE_NAMES
from deduce.mechanics.runs.splits import Choices
from deduce.reasoning.bans import ruled_out
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.sight import at_most_phrase

MOST_CASES = 6
_MOST_FAILED_CASES = 3
_MOST_TO_CHECK = 8
# What these cost a reader, in listed cases: an ending by arithmetic, and a list of cases that are only supposed.
_ARITHMETIC = 1.5
_SUPPOSING = 0.75


class Reach(NamedTuple):
    """An arm is at least `length` long. `lines` are the new ones, by the length that each makes; `stop` is its end."""

    way: int
    length: int
    lines: Mapping[int, Fact]
    stop: Fact | None

    def weakenings(self) -> Iterator["Reach"]:
        """This, then less and less of it."""
        if self.stop is not None:
            yield self
        for length in sorted(self.lines, reverse=True):
            yield Reach(self.way, length, {at: line for at, line in self.lines.items() if at <= length}, None)


class Goal:
    """The conclusions of one step, and the splits that go `against` them."""

    def __init__(self, choices: Choices, reaches: Sequence[Reach]) -> None:
        self.reaches = reaches
        self.facts: list[Fact] = []
        self._number = choices.number
        splits = choices.splits
        agreeing = splits.every
        for way, length, lines, stop in reaches:
            self.facts += lines.values()
            if stop is None:
                agreeing &= splits.arm[way][length]
            else:
                self.facts.append(stop)
                agreeing &= splits.stopping(way, length)
        self.against = splits.every & ~agreeing

    def result(self, subject: Place, shown: Sequence[Fact]) -> Words:
        number = self._number
        runs, stops, unused = [], [], []
        for way, length, lines, stop in self.reaches:
            if any(line in shown for line in lines.values()):
                runs.append(number.running(subject, way, length, exactly=stop in shown))
            elif stop in shown and length:
                stops.append(Clause(f"its {ARM_NAMES[way]} arm", "stop", "at", number.tip(way, length)))
            elif stop in shown:
                unused.append(way)
        return Series([*runs, *stops, number.not_leaving(unused) if unused else None])


class Ending(NamedTuple):
    """`doomed` has every split that the step says is out, and `cost` is the cases that it lists.

    `opening` comes before the bans and `closing` after them. They and `result` are given the words for the number.
    """

    cost: float
    doomed: int
    result: Callable[[Place, Sequence[Fact]], Words] | None
    closing: Callable[[Place], list[Words]] | None = None
    opening: Callable[[Place], Words] | None = None
    link: str = "so"
    # Whether the only ban rules out the arm's next gap, with no more to be said.
    is_direct: bool = False
    premises: Sequence[Fact] = ()


def choose_ending(choices: Choices, goal: Goal, bans: Sequence[SplitBan], lists_cases: bool) -> Ending | None:
    """The easiest to check, unless all are too hard."""
    endings = []
    if len(goal.reaches) == 1:
        reach = goal.reaches[0]
        if not reach.lines and len(bans) == 1 and bans[0].way in (reach.way, None) and bans[0].weight == 1:
            endings.append(Ending(0, goal.against, goal.result, is_direct=True))
        if by_arithmetic := _by_arithmetic(choices, goal, bans):
            endings.append(by_arithmetic)
        if lists_cases and bans:
            endings.append(_by_the_alternatives(choices, goal))
    if lists_cases:
        endings.append(_by_what_is_left(choices, goal, bans))
    best = min(endings, key=lambda ending: ending.cost, default=None)
    if best is None or best.cost > min(MOST_CASES, _MOST_TO_CHECK - sum(ban.checks for ban in bans)):
        return None
    return best


def no_way_left(state: State, choices: Choices, bans: Sequence[SplitBan]) -> Ending | None:
    """A contradiction: the marks and bans rule out every split."""
    number, cases, every = choices.number, choices.fitting, choices.splits.every
    if cases.bit_count() > _MOST_FAILED_CASES:
        return None

    def saying(verb: str, *rest: Words) -> Ending:
        return Ending(0, every, None, lambda subject: [Clause(subject, verb, *rest)])

    if bans:
        ending = saying("have", f"no other way to make {number.value}")
        return ending._replace(opening=lambda subject: Clause(subject, "must go", choices.listed(cases)))
    seen, rooms = number.seen(state.candidates), number.rooms(state.candidates)
    best_two = sorted(DIRECTIONS, key=lambda way: (bool(seen[way]), rooms[way]))[2:]
    most = [rooms[way] if way in best_two else 0 for way in DIRECTIONS]
    if not choices.splits.two_arms or sum(most) >= number.value > 1:
        return saying("have", f"no way left to make exactly {number.value}")
    if number.value == 1:
        return saying("need", "two arms, and so can't count just one")
    too_few = Clause("which", "can be", f"no more than {number.lengths_phrase(most)}: too few")
    premises = [*number.cite_seen(state, DIRECTIONS), *number.cite_room(state, DIRECTIONS)]
    return saying("have", "just two arms,", too_few)._replace(premises=premises)


def _by_what_is_left(choices: Choices, goal: Goal, bans: Sequence[SplitBan]) -> Ending:
    number, left = choices.number, choices.fitting & ~ruled_out(bans)
    is_last = left.bit_count() == 1

    def closing(subject: Place) -> list[Words]:
        cases = choices.listed(left)
        if bans:
            return [Clause("that", "leave", "only" if is_last else None, cases)]
        if choices.splits.two_arms:
            return [Clause(subject, "have", "just two arms,", Clause("which", "can only be", cases))]
        return [Clause(subject, "can only make", "its total as", cases)]

    def result(subject: Place, shown: Sequence[Fact]) -> Words:
        if not is_last or len(shown) == 1:
            return goal.result(subject, shown)
        [arms] = choices.splits.of(left)
        tips = [number.tip(way, length) for way, length in enumerate(arms) if length]
        return Clause(Phrase(f"its {plural(len(tips), 'arm')}", is_plural=len(tips) > 1), "end", "at", Series(tips))

    return Ending(left.bit_count(), ~left, result, closing, link=in_every_case(left.bit_count()))


def _by_the_alternatives(choices: Choices, goal: Goal) -> Ending:
    (way, length, lines, stop), cases = goal.reaches[0], goal.against & choices.fitting

    def opening(subject: Place) -> Words:
        direction, tip = DIRECTION_NAMES[way], choices.number.tip(way, length, CASE)
        if not lines:
            aim = Phrase(f"to go {direction}", Phrase("past", tip) if length else None)
        elif stop is not None:
            aim = Phrase(f"unless its {ARM_NAMES[way]} arm ended at", tip)
        else:
            aim = Phrase(f"without going {direction}", Phrase("as far as", tip) if length > 1 else None)
        return Phrase(aim, ",", Would(Clause(subject, "must go", choices.listed(cases))))

    return Ending(cases.bit_count() + _SUPPOSING, goal.against, goal.result, opening=opening)


def _by_arithmetic(choices: Choices, goal: Goal, bans: Sequence[SplitBan]) -> Ending | None:
    """The other arms are too short to do without this one; or, with two arms, this one is too short to help."""
    splits, (way, length, lines, stop) = choices.splits, goal.reaches[0]
    if any(ban.way is None for ban in bans) or (stop is not None and (lines or length or not splits.two_arms)):
        return None
    longest = [splits.longest_arm(_left_along(choices, bans, side), side) for side in DIRECTIONS]
    others = {side: longest[side] for side in DIRECTIONS if side != way and choices.number.near[side]}
    if stop is not None and not longest[way]:
        return None
    if stop is not None:
        ending = _too_short_to_help(choices, goal, longest[way], others)
    elif splits.two_arms:
        ending = _one_other_arm(choices, goal, others)
    else:
        ending = _three_other_arms(choices, goal, bans, others)
    # The limits must be enough for the conclusion, and must claim no more than the marks and bans have shown.
    if goal.against & ~ending.doomed or ending.doomed & choices.fitting & ~ruled_out(bans):
        return None
    return ending


def _left_along(choices: Choices, bans: Sequence[SplitBan], way: int) -> int:
    """What the marks and bans on one line allow, whatever the other line does."""
    edges = {*choices.number.near[way], *choices.number.near[opposite(way)]}
    banned = ruled_out(ban for ban in bans if ban.way in (way, opposite(way)))
    return choices.splits.every & ~banned & ~choices.ruled_out_by(edges)


def _longer_than(choices: Choices, longest: Mapping[int, int]) -> int:
    """The splits in which some arm passes its limit."""
    mask = 0
    for way, length in longest.items():
        mask |= choices.splits.arm[way][length + 1]
    return mask


def _too_short_to_help(choices: Choices, goal: Goal, own: int, others: Mapping[int, int]) -> Ending:
    way, partner = goal.reaches[0].way, max(others.values(), default=0)

    def closing(subject: Place) -> list[Words]:
        gives = f"one going {DIRECTION_NAMES[way]} would give it at most {count(own)}, and no other"
        return [Clause(subject, "have", "just two arms"), Phrase(gives, f"could be longer than {count(partner)}")]

    return Ending(_ARITHMETIC, _longer_than(choices, {way: own} | dict.fromkeys(others, partner)), goal.result, closing)


def _one_other_arm(choices: Choices, goal: Goal, others: Mapping[int, int]) -> Ending:
    def closing(subject: Place) -> list[Words]:
        limits = at_most_phrase([(length, SIDE_NAMES[side]) for side, length in others.items()])
        return [Series([Clause(subject, "have", "just two arms"), Clause(subject, "can get", limits)])]

    return Ending(_ARITHMETIC, _longer_than(choices, others), goal.result, closing)


def _three_other_arms(choices: Choices, goal: Goal, bans: Sequence[SplitBan], others: Mapping[int, int]) -> Ending:
    splits, way = choices.splits, goal.reaches[0].way
    across = max(splits.line_lengths(_left_along(choices, bans, turned(way)), turned(way)), default=0)
    behind = {side: length for side, length in others.items() if side == opposite(way)}

    def closing(subject: Place) -> list[Words]:
        limits = [(across, f"from its {line_name(turned(way))}")]
        limits += [(length, SIDE_NAMES[side]) for side, length in behind.items()]
        return [Clause(subject, "can get", at_most_phrase(limits))]

    doomed = splits.line(turned(way), across + 1) | _longer_than(choices, behind)
    return Ending(_ARITHMETIC, doomed, goal.result, closing)
