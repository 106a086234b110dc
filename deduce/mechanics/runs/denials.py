"""The shortest true words for what a ban forbids: "go down", "reach r4c3", or one whole split."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, line_name, opposite
from deduce.engine.english import count
from deduce.engine.words import CASE, Phrase, Place, Words
from deduce.mechanics.runs.bans import SplitBan
from deduce.mechanics.runs.number import ARM_NAMES, Number
from deduce.mechanics.runs.splits import Choices


class Denial(NamedTuple):
    """One "It can't" sentence. `covers` has the splits that its `action` speaks of, fitting the marks or not."""

    ban: SplitBan
    covers: int
    action: Words


def _supposed_arm(number: Number, way: int, length: int) -> Place:
    """It goes by the node at its tip."""
    nodes = number.tips[way][1 : length + 1]
    return Place(number.links.spot(nodes[-1]), CASE, tuple(number.links.cells_at(nodes)))


def _broad_denials(choices: Choices, ban: SplitBan) -> Iterator[Denial]:
    """The short things that can be said of many splits at once, the shortest first."""
    number, splits = choices.number, choices.splits
    ways = DIRECTIONS if ban.way is None else (ban.way, opposite(ban.way))
    arms = [(way, length) for way in ways for length in range(1, number.printed_rooms[way] + 1)]
    for way, length in arms:
        tip = _supposed_arm(number, way, length)
        action = Phrase("go", tip.called(DIRECTION_NAMES[way])) if length == 1 else Phrase("reach", tip)
        yield Denial(ban, splits.arm[way][length], action)
    for way, length in arms:
        action = Phrase(f"end its {ARM_NAMES[way]} arm at", _supposed_arm(number, way, length))
        yield Denial(ban, splits.stopping(way, length), action)
    if ban.way is None:
        return
    where = f"in its {line_name(ban.way)}"
    for length in range(2, number.value + 1):
        or_more = "or more" if splits.line(ban.way, length + 1) & choices.fitting else None
        yield Denial(ban, splits.line(ban.way, length), Phrase("have", count(length), or_more, where))
    for length in range(1, number.value):
        yield Denial(ban, splits.exact_line(ban.way, length), Phrase("have just", count(length), where))


def denial_of(choices: Choices, ban: SplitBan, cases: int) -> Denial:
    """Words that take in all these splits, and no other that fits the marks unless the ban rules it out too."""
    if ban.way is not None:
        for denial in _broad_denials(choices, ban):
            if cases & ~denial.covers == 0 and denial.covers & choices.fitting & ~ban.mask == 0:
                return denial
    action = ban.action(cases) if cases.bit_count() > 1 else None
    return Denial(ban, cases, action or Phrase("go", choices.named(cases)))


def shares(bans: Sequence[SplitBan], cases: int) -> list[tuple[SplitBan, int]]:
    """Each ban, with those of the cases that it is the first to rule out."""
    found = []
    for ban in bans:
        found.append((ban, cases & ban.mask))
        cases &= ~ban.mask
    return found
