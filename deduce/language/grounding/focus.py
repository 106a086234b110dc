"""Whose words they are, and the cells of a scope."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from deduce.board.printed import Numbers
from deduce.language.subjects import Subject
from deduce.reasoning.terms.term import Test
from deduce.reasoning.terms.tests import ALWAYS, NEVER, both


class Member(NamedTuple):
    """A cell that may be in a scope. Its distance is its `place`, less one for each of `before` that fails."""

    cell: int
    present: Test = ALWAYS
    place: int = 0
    before: Sequence[Test] = ()


Ray = list[Member]


class Focus(NamedTuple):
    subject: Subject
    cell: int
    numbers: Numbers
    # The cell that a function is looking at; None for the subject itself.
    member: Member | None = None


def focus_on(subject: Subject) -> Focus:
    return Focus(subject, subject.cells[0], subject.numbers)


def ray_of(cells: Iterable[int]) -> Ray:
    return [Member(cell, ALWAYS, place) for place, cell in enumerate(cells, 1)]


def renumbered(members: Iterable[Member]) -> Ray:
    """A scope of its own, whose distances start afresh."""
    kept = [member for member in members if member.present is not NEVER]
    tests = [member.present for member in kept]
    return [Member(member.cell, member.present, index + 1, tests[:index]) for index, member in enumerate(kept)]


def narrowed(ray: Ray, tests: Iterable[Test]) -> Ray:
    members = (member._replace(present=both(member.present, test)) for member, test in zip(ray, tests, strict=True))
    return [member for member in members if member.present is not NEVER]


def flat(rays: Iterable[Ray]) -> Ray:
    return [member for ray in rays for member in ray]
