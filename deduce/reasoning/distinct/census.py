"""The places of every digit in every house, all in one int, so that a few sums can ask a question of all of them.

The int has a plane for each digit, and a plane has a field for each house. A field has a bit for each cell along the
house that is still open to the digit, and above those a flag, which is set once the house has the digit.
Plane 0 has the open cells themselves, and its flags are always set.
"""

from collections.abc import Sequence
from functools import partial

from deduce.engine.facts import Fact, is_placement, union, value_of, variable_of
from deduce.engine.state import State
from deduce.engine.tally import Tally


class Chart:
    """Where everything lies in a census. It is for a board of nothing but digits, in full houses."""

    def __init__(self, houses: Sequence[Sequence[int]], peers: Sequence[Sequence[int]]) -> None:
        self.side = side = len(houses[0])
        self.field = side + 1
        self.plane = self.field * len(houses)
        # For each cell, in plane 0: its own bits, its houses' flags, and its peers' bits.
        self.own, self.flags_of = [0] * len(peers), [0] * len(peers)
        for index, house in enumerate(houses):
            for along, cell in enumerate(house):
                self.own[cell] |= 1 << index * self.field + along
                self.flags_of[cell] |= 1 << index * self.field + side
        self.seen = [union([self.own[peer] for peer in seen]) for seen in peers]
        # To multiply by this is to copy plane 0 to the plane of every digit.
        self.digit_planes = union([1 << digit * self.plane for digit in range(1, side + 1)])
        planes = self.digit_planes | 1
        self.flags = union(self.flags_of) * planes
        self.lowest = self.flags >> side
        self.cells = self.flags - self.lowest
        self.all_but = [(self.flags | self.cells) ^ own * planes for own in self.own]
        self.blank = self.cells | union(self.flags_of)
        self._tally = partial(Census, self)

    def census(self, state: State) -> int:
        return state.tally(self._tally).packed

    def with_over(self, places: int, most: int) -> int:
        """The flags of the fields that have more places than that."""
        for _ in range(most):
            # To take 1 from a field clears its lowest bit. The flag is there to be borrowed from.
            places &= (places | self.flags) - self.lowest
        # To add a full field carries into the flag, unless nothing is there.
        return places + self.cells & self.flags

    def filled(self, flags: int) -> int:
        """Every place of those fields."""
        return flags - (flags >> self.side)

    def lone(self, census: int) -> int | None:
        """The places that are alone in their fields. None if some house neither has a digit nor a place for it."""
        places = census & self.cells
        # As in `with_over`. Only an empty field borrows its flag.
        less = (census | self.flags) - self.lowest
        if (less | census) & self.flags != self.flags:
            return None
        return places ^ places & self.filled((places & less) + self.cells & self.flags)

    def each(self, packed: int) -> list[int]:
        """Its bits, highest first. They are few and far apart, which does not suit `bits`."""
        found = []
        while packed:
            found.append(bit := packed.bit_length() - 1)
            packed ^= 1 << bit
        return found

    def places_at(self, packed: int, start: int) -> int:
        """Those of the field that starts at this bit."""
        return packed >> start & (1 << self.side) - 1


class Census(Tally):
    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._chart = chart
        self.packed = chart.blank

    def rewind(self, mark: int) -> None:
        """What-ifs seldom ask for a census, so it keeps no journal, and starts again."""
        self.seen, self.packed = 0, self._chart.blank

    def take(self, fact: Fact, before: int, after: int) -> None:
        chart, cell, packed = self._chart, variable_of(fact), self.packed
        shift = value_of(fact) * chart.plane
        if not is_placement(fact):
            packed ^= packed & chart.own[cell] << shift
        elif before & after and packed:
            struck = chart.seen[cell]
            packed = (packed & chart.all_but[cell] | (struck | chart.flags_of[cell]) << shift) ^ struck << shift
        else:
            # A given repeats. With nothing left, the census has a gap from now on.
            packed = 0
        self.packed = packed
