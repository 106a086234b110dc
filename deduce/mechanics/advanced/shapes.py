"""The short chains that players know by name."""

from itertools import combinations

from deduce.engine.facts import bits, ones
from deduce.mechanics.advanced.almost_locked import AlmostLocked
from deduce.mechanics.advanced.links import Chain
from deduce.mechanics.advanced.pencilmarks import PencilMarks
from deduce.reasoning.distinct.houses import BOX, COLUMN, ROW, House


def _families(chain: Chain) -> list[str]:
    return sorted(link.reason.family for link in chain if isinstance(link.reason, House))


def is_skyscraper(chain: Chain) -> bool:
    return _families(chain) in ([ROW, ROW], [COLUMN, COLUMN])


def is_kite(chain: Chain) -> bool:
    return _families(chain) == [COLUMN, ROW]


def is_empty_rectangle(chain: Chain) -> bool:
    """A box whose places lie in one row and one column, and a line with two single places."""
    box, line = sorted(chain, key=lambda link: _families([link]))
    return _families([box]) == [BOX] != _families([line]) and (line.start.cells | line.end.cells).bit_count() == 2


def is_w_wing(chain: Chain) -> bool:
    first, middle, last = (link.reason for link in chain)
    is_framed = isinstance(first, AlmostLocked) and isinstance(last, AlmostLocked) and first.digits == last.digits
    return is_framed and isinstance(middle, House)


def is_xy_wing(chain: Chain) -> bool:
    return chain[0].start.digit == chain[-1].end.digit and len({link.start.cells for link in chain}) == len(chain)


def is_any(chain: Chain) -> bool:
    return True


def may_have_one_digit_chain(marks: PencilMarks) -> bool:
    return bool(marks.removable)


def _pairs(marks: PencilMarks) -> list[tuple[int, int]]:
    """The cells that have two digits, with those."""
    return [(cell, digits) for cell, digits in marks.digits_in.items() if ones(digits) == 2]


def may_have_xy_wing(marks: PencilMarks) -> bool:
    """Whether two cells share one of their two digits, with a target, and both see a cell that has their others."""
    sees, pairs, cells_with = marks.sees, _pairs(marks), dict[int, int]()
    for cell, digits in pairs:
        cells_with[digits] = cells_with.get(digits, 0) | 1 << cell
    for index, (one, digits) in enumerate(pairs):
        for other, others in pairs[:index]:
            if digits & others and (pivots := cells_with.get(digits ^ others)):
                seen = sees[one] & sees[other]
                if seen & pivots and seen & marks.places[(digits & others).bit_length() - 1]:
                    return True
    return False


def may_have_w_wing(marks: PencilMarks) -> bool:
    """Whether two cells have the same two digits: one with a target, and one with two places in a house, both seen."""
    sees, places = marks.sees, marks.places
    for (one, digits), (other, others) in combinations(_pairs(marks), 2):
        if digits != others:
            continue
        low, high = bits(digits)
        for lost, link in ((low, high), (high, low)):
            if sees[one] & sees[other] & places[lost]:
                seen = (sees[one] | sees[other]) & ~(1 << one | 1 << other)
                for house in marks.houses.values():
                    ends = house & places[link]
                    if ends.bit_count() == 2 and ends & seen == ends:
                        return True
    return False
