"""The nodes and strong links of a position, in a form that is quick to make and to look up."""

from typing import Final

from deduce.engine.facts import bits, ones
from deduce.mechanics.advanced.almost_locked import AlmostLocked
from deduce.mechanics.advanced.pencilmarks import PencilMarks
from deduce.reasoning.distinct.houses import House

# A node's key is one int: its cells, and then its digit.
DIGIT_BITS: Final = 5
Strong = tuple[int, int, House | AlmostLocked]


def house_links(marks: PencilMarks, has_groups: bool, is_one_digit: bool) -> list[Strong]:
    found: list[Strong] = []
    left = [(digit, everywhere) for digit, everywhere in enumerate(marks.places) if everywhere]
    if is_one_digit:
        left = [(digit, marks.places[digit]) for digit in marks.removable]
    for house, mask in marks.houses.items():
        overlaps, needs = marks.geometry.overlaps[mask], marks.layout.needs(house)
        for digit, everywhere in left:
            places = everywhere & mask
            if not (places and needs >> digit & 1):
                continue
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


def cell_links(marks: PencilMarks) -> list[Strong]:
    found: list[Strong] = []
    for cell, digits in marks.digits_in.items():
        if ones(digits) == 2:
            place, (low, high) = 1 << cell + DIGIT_BITS, bits(digits)
            found.append((place | low, place | high, AlmostLocked(1 << cell, digits)))
    return found


def set_keys(marks: PencilMarks, found: AlmostLocked) -> list[int]:
    """A node for each digit of the set. Any two of them have a strong link."""
    return [(marks.places[digit] & found.cells) << DIGIT_BITS | digit for digit in bits(found.digits)]


class Candidates:
    """The nodes of one cell, which every graph of a position starts with."""

    def __init__(self, marks: PencilMarks) -> None:
        houses_of = marks.geometry.houses_and_groups
        cells = [(cell, bits(digits)) for cell, digits in marks.digits_in.items()]
        self.keys = [1 << cell + DIGIT_BITS | digit for cell, digits in cells for digit in digits]
        self.index = {key: index for index, key in enumerate(self.keys)}
        self.bits = [1 << index for index in range(len(self.keys))]
        in_house, of_digit, in_cell = [0] * marks.geometry.house_and_group_count, [0] * len(marks.places), []
        node = 0
        for cell, digits in cells:
            in_cell.append(own := (1 << len(digits)) - 1 << node)
            for house in houses_of[cell]:
                in_house[house] |= own
            for digit in digits:
                of_digit[digit] |= self.bits[node]
                node += 1
        # For each: the same digit in the cells that it sees; and those with the other digits of its cell.
        self.rivals: list[int] = []
        self.weak: list[int] = []
        node = 0
        for (cell, digits), own in zip(cells, in_cell, strict=True):
            seen = own
            for house in houses_of[cell]:
                seen |= in_house[house]
            seen ^= own
            for digit in digits:
                self.rivals.append(rivals := seen & of_digit[digit])
                self.weak.append(rivals | own ^ self.bits[node])
                node += 1
