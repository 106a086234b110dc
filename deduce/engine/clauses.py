"""What a mechanic needs in order to state its rule for the oracle."""

from collections.abc import Hashable, Sequence
from typing import Protocol


class ClauseSink(Protocol):
    """Literals are nonzero ints, negated by their sign. A clause with a `clue` holds only while that clue is on."""

    def literal(self, variable: int, value: int) -> int:
        """True when the variable has the value."""

    def fresh(self) -> int:
        """A helper literal that means nothing yet."""

    def named(self, name: Hashable) -> int:
        """A helper literal that is the same each time it is asked for."""

    def add(self, clause: Sequence[int], clue: str | None = None) -> None: ...

    def exactly(self, total: int, literals: Sequence[int], clue: str | None = None) -> None: ...

    def at_most(self, total: int, literals: Sequence[int]) -> None: ...

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these first. It changes only how soon an answer comes."""
