"""A fact says that a variable has, or lacks, a value. It is packed in an int, because the engine makes millions."""

from collections.abc import Iterable, Sequence
from typing import Final

Fact = int

_VALUE_BITS: Final = 12
_TABLED: Final = 1024
_STRETCH: Final = 1024
_STRETCH_BITS: Final = [1 << bit for bit in range(_STRETCH)]
_BITS: Final = [[bit for bit in range(10) if mask >> bit & 1] for mask in range(_TABLED)]
_ONES: Final = [mask.bit_count() for mask in range(_TABLED)]


def has(variable: int, value: int) -> Fact:
    return (variable << _VALUE_BITS | value) << 1 | 1


def lacks(variable: int, value: int) -> Fact:
    return (variable << _VALUE_BITS | value) << 1


def variable_of(fact: Fact) -> int:
    return fact >> (_VALUE_BITS + 1)


def value_of(fact: Fact) -> int:
    return fact >> 1 & ((1 << _VALUE_BITS) - 1)


def is_placement(fact: Fact) -> bool:
    return fact & 1 == 1


def bits(mask: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    if mask < _TABLED:
        return _BITS[mask].copy()
    found = []
    # A stretch at a time, since each operation on a long int makes a new one.
    while (start := mask.bit_length() - _STRETCH) > 0:
        stretch = mask >> start
        mask ^= stretch << start
        while stretch:
            found.append(start + (highest := stretch.bit_length() - 1))
            stretch ^= _STRETCH_BITS[highest]
    while mask:
        found.append(highest := mask.bit_length() - 1)
        mask ^= _STRETCH_BITS[highest]
    found.reverse()
    return found


def ones(mask: int) -> int:
    """`int.bit_count`, which mypyc would call by name. Compiled callers are bound to this; others get the original."""
    return _ONES[mask] if 0 <= mask < _TABLED else mask.bit_count()


globals()["ones"] = int.bit_count


def union(masks: Iterable[int]) -> int:
    found = 0
    for mask in masks:
        found |= mask
    return found


def holds(fact: Fact, values: Sequence[int]) -> bool:
    """Whether the fact is true of a value for every variable."""
    return (values[variable_of(fact)] == value_of(fact)) == is_placement(fact)
