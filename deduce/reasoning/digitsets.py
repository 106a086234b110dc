"""Sets of digits, as bit masks, and how a sentence gives them."""

from collections.abc import Iterable, Sequence

from deduce.board.digits import Digits, digit_name
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, union, value_of, variable_of
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Words

# A set of digits for each of some cells.
Masks = tuple[int, ...]

# A step that removes no more digits than this from a cell names them, and not those that are left.
_FEW_REMOVED = 3


def mask_of(digits: Iterable[int]) -> int:
    return union(1 << digit for digit in digits)


def digit_range(least: int, most: int) -> int:
    least = max(least, 1)
    return (2 << most) - (1 << least) if most >= least else 0


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def highest(mask: int) -> int:
    return mask.bit_length() - 1


def _is_run(mask: int) -> bool:
    return mask == digit_range(lowest(mask), highest(mask))


def one_of(mask: int) -> str:
    """Such as "2 or 5", or "3 to 7"."""
    if mask.bit_count() > 2 and _is_run(mask):
        return f"{lowest(mask)} to {highest(mask)}"
    return listing(map(digit_name, bits(mask)), "or")


def stating_marks(digits: Digits, cells: Sequence[int], masks: Sequence[int], among: int = -1) -> Words | None:
    """Such as "r1c1 is 2 or 5; r1c2 can't be 9". Digits that are not `among` those in question go unsaid."""
    domain = digits.domain & among
    alike = _by_mask(cells, [mask & domain for mask in masks])
    alike.pop(domain, None)
    return _joined([_can_be(digits.at(own, BLOCKER), mask, domain & ~mask) for mask, own in alike.items()])


def stating_results(digits: Digits, facts: Sequence[Fact]) -> Words:
    """Where most of a cell's digits go, it says which are left."""
    left: dict[int, int] = {}
    for fact in facts:
        cell, bit = variable_of(fact), 1 << value_of(fact)
        left[cell] = bit if is_placement(fact) else left.get(cell, digits.domain) & ~bit
    clauses = []
    for mask, cells in _by_mask([*left], [*left.values()]).items():
        place, gone = digits.where(cells, TARGET), digits.domain & ~mask
        is_scattered = mask.bit_count() > 2 and not _is_run(mask)
        if is_scattered or (mask.bit_count() > 1 and gone.bit_count() <= _FEW_REMOVED):
            clauses.append(Clause(_in_full(place), "can't be", one_of(gone)))
        else:
            clauses.append(_can_be(place, mask, gone))
    return _joined(clauses) or Phrase()


def _by_mask(cells: Sequence[int], masks: Sequence[int]) -> dict[int, list[int]]:
    alike: dict[int, list[int]] = {}
    for cell, mask in zip(cells, masks, strict=True):
        alike.setdefault(mask, []).append(cell)
    return alike


def _can_be(cells: Place, left: int, gone: int) -> Clause:
    """In the shorter of the two ways."""
    if left and (len(one_of(left)), left.bit_count()) <= (len(one_of(gone)), gone.bit_count()):
        return Clause(_in_full(cells), "can only be" if cells.is_plural else "be", one_of(left))
    return Clause(_in_full(cells), "can't be", one_of(gone))


def _in_full(cells: Place) -> Phrase:
    """A bare place may be shortened to "it", which is unclear where a clue and several cells are in play."""
    return Phrase(cells)


def _joined(clauses: Sequence[Clause]) -> Words | None:
    """With semicolons, since each clause may have commas of its own."""
    if len(clauses) <= 1:
        return clauses[0] if clauses else None
    return Phrase(clauses[0], *(Phrase(";", clause) for clause in clauses[1:]))
