"""The nodes and strong links of a position, in a form that is quick to make and to look up."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from deduce.core.facts import bits
from deduce.mechanics.advanced.marks import AlmostLocked, Marks
from deduce.mechanics.houses.layout import House

# A node's key is one int: its cells, and then its digit.
DIGIT_BITS: Final = 5
Strong = tuple[int, int, House | AlmostLocked]


def house_links(marks: Marks, has_groups: bool, is_one_digit: bool) -> list[Strong]:
    found: list[Strong] = []
    left = [(digit, everywhere) for digit, everywhere in enumerate(marks.places) if everywhere]
    left = [pair for pair in left if not is_one_digit or pair[0] in marks.unsettled]
    for house, mask in marks.houses.items():
        overlaps = marks.geometry.overlaps[mask]
        for digit, everywhere in left:
            places = everywhere & mask
            if (number := places.bit_count()) == 2:
                found.append(
                    ((places & -places) << DIGIT_BITS | digit, (places & places - 1) << DIGIT_BITS | digit, house)
                )
            elif has_groups and number > 2:
                for overlap in overlaps:
                    part = places & overlap
                    rest = places ^ part
                    if part and rest and (not rest & rest - 1 or rest in [rest & other for other in overlaps]):
                        found.append((part << DIGIT_BITS | digit, rest << DIGIT_BITS | digit, house))
    return found


def set_links(marks: Marks, sets: Sequence[AlmostLocked]) -> list[Strong]:
    found: list[Strong] = []
    for one in sets:
        keys = [(marks.places[digit] & one.cells) << DIGIT_BITS | digit for digit in bits(one.digits)]
        found += [(first, second, one) for first, second in combinations(keys, 2)]
    return found


class Candidates:
    """The nodes of one cell, which every graph of a position starts with."""

    def __init__(self, marks: Marks) -> None:
        self.keys: list[int] = []
        # For each: the same digit in the cells that it sees, and the other digits of its cell.
        self.rivals: list[int] = []
        self.mates: list[int] = []
        cliques, within = marks.geometry.cliques, dict[int, int]()
        numbers: list[list[int]] = []
        for cell, digits in marks.at.items():
            own = ((1 << digits.bit_count()) - 1) << len(self.keys)
            for digit in bits(digits):
                bit = 1 << len(self.keys)
                self.keys.append(1 << cell + DIGIT_BITS | digit)
                self.mates.append(own ^ bit)
                numbers.append([clique << DIGIT_BITS | digit for clique in cliques[cell]])
                for number in numbers[-1]:
                    within[number] = within.get(number, 0) | bit
        for index, its in enumerate(numbers):
            seen = 0
            for number in its:
                seen |= within[number]
            self.rivals.append(seen ^ 1 << index)
        self.index = {key: index for index, key in enumerate(self.keys)}
