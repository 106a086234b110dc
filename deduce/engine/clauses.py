"""What a mechanic needs in order to state its rule for the oracle."""

from collections.abc import Collection, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol


class ClauseSink(Protocol):
    """Literals are nonzero ints, negated by their sign. A clause with a `clue` holds only while that clue is on.

    Every other clause that narrows the answer is added `under` a rule instance. Only one that merely defines a helper
    or some scratch work needs neither.
    """

    # A literal that always holds.
    true: int
    # Whether a query can switch rules off. If so, a rule need not be stated until a query has it.
    is_for_proofs: bool

    def under(self, *rules: str) -> AbstractContextManager[None]:
        """The clauses added inside hold only while all these rules are on."""

    def is_on(self, rule: str) -> bool:
        """Whether the query in hand has the rule. A grid need not be refined for one that it lacks."""

    def those_on(self, rules: Collection[str]) -> list[str]:
        """Those of them that the query in hand has."""

    def is_clue_on(self, clue: str) -> bool: ...

    def is_true(self, literal: int) -> bool:
        """In the grid that is being refined."""

    def is_ruled_out(self, literal: int) -> bool:
        """Whether it plainly follows from the query in hand that the literal is false. It is only a hint."""

    def literal(self, variable: int, value: int) -> int:
        """True when the variable has the value."""

    def folded(self, variable: int, value: int) -> int:
        """The same, but `true` or its negation if no query can change it. So many variables may share one."""

    def fresh(self) -> int:
        """A helper literal that means nothing yet."""

    def named(self, name: Hashable) -> int:
        """A helper literal that is the same each time it is asked for."""

    def add(self, clause: Sequence[int], clue: str | None = None) -> None: ...

    def exactly(self, total: int, literals: Sequence[int], clue: str | None = None) -> None: ...

    def at_most(self, total: int, literals: Sequence[int]) -> None: ...

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these first. It changes only how soon an answer comes."""
