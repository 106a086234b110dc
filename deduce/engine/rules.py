"""The rule instances of one puzzle: this row, that region, the loop at this cell.

A step names those that it relies on, and is proved with all others switched off. Saved solves hold these names, so a
name that has been released must keep its meaning.
"""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple


def rule_of_clue(clue: str) -> str:
    """Each clue is an instance of the rule that reads it."""
    return f"clue {clue}"


class _Distinct(NamedTuple):
    rule: str
    variables: tuple[int, ...]


class Rules:
    def __init__(self) -> None:
        self._parts: dict[str, tuple[str, ...]] = {}
        self._distinct: list[_Distinct] = []
        self._distinct_at: dict[int, list[_Distinct]] = {}
        # Those whose bookkeeping holds only because of a clue, as along a path. To cite one is to cite its clue.
        self.clue_behind: dict[str, str] = {}

    def __iter__(self) -> Iterator[str]:
        return iter(self._parts)

    def __contains__(self, rule: object) -> bool:
        return rule in self._parts

    @property
    def names(self) -> Collection[str]:
        return self._parts.keys()

    def add(self, rule: str, includes: Iterable[str] = ()) -> str:
        """To cite a rule is to cite those that it `includes`: that there is one loop says that it nowhere branches."""
        self._parts[rule] = (*self._parts.get(rule, ()), *includes)
        return rule

    def with_parts(self, rules: Iterable[str]) -> set[str]:
        found = set(rules)
        unopened = list(found)
        while unopened:
            parts = set(self._parts[unopened.pop()]) - found
            found |= parts
            unopened += parts
        return found

    def fewest(self, rules: Iterable[str]) -> tuple[str, ...]:
        """The same rules, without those that another of them includes."""
        named = dict.fromkeys(rules)
        included = self.with_parts(part for rule in named for part in self._parts[rule])
        return tuple(rule for rule in named if rule not in included)

    def add_distinct(self, rule: str, variables: tuple[int, ...]) -> None:
        self._distinct.append(_Distinct(self.add(rule), variables))
        self._distinct_at = {}

    def distinct_under(self, rules: Collection[str]) -> list[tuple[int, ...]]:
        return [group.variables for group in self._distinct if group.rule in rules]

    def parting(self, variable: int, other: int) -> list[str]:
        """Every rule which says that the two differ."""
        if not self._distinct_at:
            index: dict[int, list[_Distinct]] = {}
            for group in self._distinct:
                for member in group.variables:
                    index.setdefault(member, []).append(group)
            self._distinct_at = index
        return [group.rule for group in self._distinct_at.get(variable, ()) if other in group.variables]
