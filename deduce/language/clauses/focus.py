"""Whose words they are, and the cells of a scope."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from deduce.board.printed import Numbers
from deduce.language.clauses.gates import Gates, Literal
from deduce.language.clauses.numbers import Addends, Arithmetic, Number
from deduce.language.subjects import Subject


class Member(NamedTuple):
    cell: int
    # That it is in the scope.
    present: Literal
    # Its distance is this, less one for each of the `absent` that holds.
    place: int
    absent: Sequence[Literal] = ()


Ray = list[Member]


class Focus(NamedTuple):
    subject: Subject
    cell: int
    numbers: Numbers
    # None for the subject itself.
    member: Member | None = None


def focus_on(subject: Subject) -> Focus:
    return Focus(subject, subject.cells[0], subject.numbers)


def flat(rays: Iterable[Ray]) -> Ray:
    return [member for ray in rays for member in ray]


class RayLogic:
    """What can be done with a ray whose members may or may not be there."""

    def __init__(self, gates: Gates, numbers: Arithmetic) -> None:
        self._gates = gates
        self._true = gates.true
        self._numbers = numbers

    def plain(self, cells: Sequence[int]) -> Ray:
        return [Member(cell, self._true, place) for place, cell in enumerate(cells, 1)]

    def numbered(self, present: Iterable[tuple[int, Literal]]) -> Ray:
        """A scope of its own, whose distances start afresh."""
        kept = [(cell, literal) for cell, literal in present if literal != -self._true]
        absent = [-literal for _, literal in kept]
        return [Member(cell, literal, index + 1, absent[:index]) for index, (cell, literal) in enumerate(kept)]

    def by_cell(self, literals: Sequence[tuple[int, Literal]]) -> dict[int, Literal]:
        """That any of a cell's literals holds."""
        found: dict[int, Literal] = {}
        for cell, literal in literals:
            if literal != -self._true:
                found[cell] = self._gates.either(found.get(cell, -self._true), literal)
        return found

    def presence(self, rays: Iterable[Ray]) -> dict[int, Literal]:
        """For each cell that could be on any of them, that it is."""
        return self.by_cell([(member.cell, member.present) for member in flat(rays)])

    def only(self, ray: Ray, conditions: Sequence[Literal]) -> Ray:
        pairs = zip(ray, conditions, strict=True)
        members = (member._replace(present=self._gates.both(member.present, also)) for member, also in pairs)
        return [member for member in members if member.present != -self._true]

    def before(self, ray: Ray, ends: Sequence[Literal]) -> Ray:
        """The members that come before the first end."""
        return self.only(ray, [-seen for seen in self._so_far(ends)[1:]])

    def between(self, ray: Ray, ends: Sequence[Literal]) -> Ray:
        """Those after the first end and before the last."""
        earlier = self._so_far(ends)[:-1]
        later = self._so_far(ends[::-1])[-2::-1]
        inner = self.only(ray, [self._gates.both(*sides) for sides in zip(earlier, later, strict=True)])
        return self.numbered((member.cell, member.present) for member in inner)

    def first(self, ray: Ray, most: Number, untold: Literal) -> Ray:
        """So many of them, or all if the number is `untold`."""
        near = [self._numbers.compare("<=", [rank], [most]) for rank in self._ranks(ray)]
        return self.only(ray, [self._gates.either(untold, each) for each in near])

    def nth(self, place: Addends, ray: Ray, values: Sequence[Number]) -> Number:
        gates, wanted = self._gates, [self._numbers.whole(place)]
        ways: dict[int, list[Literal]] = {}
        for rank, number in zip(self._ranks(ray), values, strict=True):
            is_it = self._numbers.compare("==", [rank], wanted)
            for value in filter(None, number.values):
                ways.setdefault(value, []).append(gates.both(is_it, number.equals(value)))
        literals = {value: gates.any_of(each) for value, each in ways.items()}
        return self._numbers.one_of(literals | {0: -gates.any_of(literals.values())})

    def with_previous(self, ray: Ray, start: int | None, test: Callable[[int, int], Literal]) -> list[Literal]:
        """For each member: that it is there, and that the test holds of the cell before it and its own."""
        gates, found = self._gates, []
        last: Mapping[int, Literal] = {} if start is None else {start: self._true}
        for member in ray:
            holds = gates.any_of(gates.both(is_last, test(cell, member.cell)) for cell, is_last in last.items())
            found.append(gates.both(member.present, holds))
            skipped = [(cell, gates.both(is_last, -member.present)) for cell, is_last in last.items()]
            last = self.by_cell([*skipped, (member.cell, member.present)])
        return found

    def _so_far(self, literals: Sequence[Literal]) -> list[Literal]:
        """Before each, and after the last: that one of them has held."""
        seen = [-self._true]
        for literal in literals:
            seen.append(self._gates.either(seen[-1], literal))
        return seen

    def _ranks(self, ray: Ray) -> list[Number]:
        """Each one's place, from 1, if it is there."""
        ranks = [self._numbers.constant(1)]
        for member in ray[:-1]:
            ranks.append(self._numbers.whole([ranks[-1], self._numbers.amount(member.present)]))
        return ranks[: len(ray)]
