"""Bans that follow a split one number further: it leaves that other only a way or two, and those go wrong."""

from collections.abc import Iterator, Sequence

from deduce.board.grid import crosswise, line_name, turned
from deduce.engine.english import count
from deduce.engine.words import CASE, PATTERN, Phrase, Words
from deduce.mechanics.runs.bans import BanFinder, SplitBan, gather
from deduce.mechanics.runs.miscounts import miscount, touched
from deduce.mechanics.runs.number import InLine, Number, Position
from deduce.mechanics.runs.sketch import Fault, FaultFinder, Sketch, banning
from deduce.mechanics.runs.splits import Choices, choices_of
from deduce.reasoning.citing import marked

# The most ways of the other number that one reason is followed into.
_MOST_WAYS = 2


class _RestGoesWrong(SplitBan):
    """A shared line of one length leaves the other number a rest to make crosswise, which a ban of its own forbids."""

    def __init__(self, choices: Choices, in_line: InLine, length: int, other: Choices, ban: SplitBan) -> None:
        way, distance, _ = in_line
        mask = choices.splits.arm[way][distance] & choices.splits.exact_line(way, length)
        sharing = other.splits.exact_line(way, length)
        super().__init__(mask, way, other.grounds(sharing) + ban.grounds)
        self._ways = sharing & other.fitting
        self.weight = 1 + _crosswise_ways(other, self._ways, way)
        self._spot = choices.number.tip(way, distance, CASE)
        self._line = length
        self._other = other.number
        self._ban = ban
        self._across = line_name(turned(way))

    def effect(self, cases: int) -> Words:
        rest = f"{count(self._other.value - self._line)} in its {self._across}"
        needing = Phrase("leave", self._other.subject(), "to find", marked(self.grounds.premises, PATTERN, rest))
        return Phrase(needing, ", and so", self._ban.effect(self._ways))

    def action(self, cases: int) -> Words:
        return Phrase("reach", self._spot, f"with a line of just {count(self._line)}")


def _crosswise_ways(choices: Choices, mask: int, way: int) -> int:
    return len({tuple(arms[side] for side in crosswise(way)) for arms in choices.splits.of(mask)})


class Pairs:
    """Two ban finders. The other number goes wrong by one of the `local` bans, or by one of the `faults`."""

    def __init__(
        self, numbers: Sequence[Number], local: Sequence[BanFinder], faults: Sequence[FaultFinder] = ()
    ) -> None:
        self._numbers = numbers
        self._local = local
        self._faults = faults

    def clashing(self, position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
        for in_line in choices.number.in_line:
            yield from self._sharing(position, choices, alive, in_line)
        yield from banning(self._clash)(position, choices, alive)

    def trapping(self, position: Position, choices: Choices, alive: int) -> Iterator[SplitBan]:
        return banning(self._trap)(position, choices, alive)

    def _sharing(self, position: Position, choices: Choices, alive: int, in_line: InLine) -> Iterator[SplitBan]:
        way, distance, number = in_line
        lengths = choices.splits.line_lengths(alive & choices.splits.arm[way][distance], way)
        other = choices_of(number, position, choices.loop_rules) if lengths else None
        if other is None:
            return
        bans = [ban for finder in self._local for ban in finder(position, other, other.fitting)]
        for length in lengths:
            ways = other.fitting & other.splits.exact_line(way, length)
            if 0 < _crosswise_ways(other, ways, way) <= _MOST_WAYS:
                for ban in bans:
                    if ban.way in crosswise(way) and ways & ~ban.mask == 0:
                        yield _RestGoesWrong(choices, in_line, length, other, ban)
                        break

    def _clash(self, sketch: Sketch) -> Fault | None:
        if fault := miscount(self._numbers, sketch):
            return fault
        for other in self._hemmed_in(sketch, _MOST_WAYS):
            for ban in gather(self._local, sketch, other):
                if other.fitting & ~ban.mask == 0:
                    return _forcing(sketch, other, Fault(ban.effect(other.fitting), ban.grounds))
        return None

    def _trap(self, sketch: Sketch) -> Fault | None:
        faults = []
        for other in self._hemmed_in(sketch, 1):
            both = Sketch(sketch, other, other.edges_under(other.fitting.bit_length() - 1))
            faults += [_forcing(sketch, other, fault) for find in self._faults if (fault := find(both))]
        return min(faults, key=lambda fault: fault.length, default=None)

    def _hemmed_in(self, sketch: Sketch, most_ways: int) -> list[Choices]:
        """The numbers that the sketch leaves with no more than this many ways, the fewest first."""
        others = (choices_of(number, sketch, sketch.loop_rules) for number in touched(self._numbers, sketch))
        few = [other for other in others if other and 0 < other.fitting.bit_count() <= most_ways]
        return sorted(few, key=lambda other: other.fitting.bit_count())


def _forcing(sketch: Sketch, other: Choices, fault: Fault) -> Fault:
    """The sketch's fault, when all that it leaves the other number has this one."""
    harm = Phrase("force", other.number.subject(), "to go", other.named(other.fitting), ", and so", fault.harm)
    grounds = other.grounds(other.splits.every) + fault.grounds
    return sketch.fault(harm, grounds, fault.length, 1 + other.fitting.bit_count())
