"""A count has few layouts, and some of them cut the connected area or break a ban, as in Heyawake's rooms."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.written.connection.layout_words import account_of
from deduce.mechanics.written.connection.rooms import Room, Weighing, rooms_of
from deduce.mechanics.written.connection.sketch import Failure, Field, first_failure

# The most moves that are told in one case.
_MOST_MOVES_EACH = 2


class _Sifted(NamedTuple):
    """With these marks on the cells that it `reads`, a room can give nothing but by the `doubtful` suppositions."""

    reads: int
    sure: int
    possible: int
    # Each is a cell that is drawn and one that is plain. Either or both may be none.
    doubtful: Sequence[tuple[int, int]]


class Layouts(Technique):
    """Each layout is followed for so many `rounds`. If it `supposes`, one cell in or by the room comes first.

    A step has at most so many `clauses`, which are the moves and outcomes of all its cases.
    """

    is_slow = True
    is_for_trials = False

    def __init__(self, fields: Sequence[Field], rounds: int, supposes: bool, clauses: int) -> None:
        self._rooms = [room for field in fields for room in rooms_of(field)]
        self._rounds = rounds
        self._supposes = supposes
        self._clauses = clauses
        self._sifted: dict[int, _Sifted] = {}

    def units(self) -> Sequence[None]:
        return [None] * len(self._rooms)

    def _failure(self, room: Room, sure: int, possible: int, drawn: int, plain: int) -> Failure | None:
        failure = first_failure(room.field, sure, possible, *room.as_marks(drawn, plain), self._rounds)
        return failure if failure and failure.effort <= _MOST_MOVES_EACH else None

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        room = self._rooms[unit]
        sure, possible = room.members.extent(state)
        sifted = self._sifted.get(unit)
        if not sifted or sure & sifted.reads != sifted.sure or possible & sifted.reads != sifted.possible:
            sift = self._sift_suppositions if self._supposes else self._sift_layouts
            reads, doubtful = sift(room, sure, possible)
            sifted = self._sifted[unit] = _Sifted(reads, sure & reads, possible & reads, doubtful)
        for drawn, plain in sifted.doubtful:
            if self._supposes:
                yield from self._with_a_supposed_cell(state, room, drawn, plain)
            else:
                yield from self._as_it_stands(state, room)

    def _clearance(self, room: Room, sure: int, possible: int, drawn: int, plain: int) -> int:
        return room.field.clearance(sure, possible, *room.as_marks(drawn, plain), self._rounds)

    def _sift_layouts(self, room: Room, sure: int, possible: int) -> tuple[int, list[tuple[int, int]]]:
        """Nothing follows if the layouts that can't fail leave as much open as all of them do."""
        layouts, free = room.layouts(sure, possible), room.cells & possible & ~sure
        if len(layouts) > MOST_CASES:
            return room.cells, []
        reads = {layout: self._clearance(room, sure, possible, layout, free & ~layout) for layout in layouts}
        if _differences([layout for layout in layouts if reads[layout]]) == _differences(layouts):
            return room.cells | union(reads.values()), []
        return room.cells, [(0, 0)]

    def _sift_suppositions(self, room: Room, sure: int, possible: int) -> tuple[int, list[tuple[int, int]]]:
        """Nothing follows from one that allows a layout which can't fail."""
        layouts, free = room.layouts(sure, possible), room.cells & possible & ~sure
        reads, doubtful = room.near, []
        for cell in room.members.sets.singly(room.near & possible & ~sure) if layouts else ():
            for drawn, plain in ((cell, 0), (0, cell)):
                cases = room.allowing(layouts, cell, bool(drawn))
                if 0 < len(cases) <= MOST_CASES:
                    each = (self._clearance(room, sure, possible, case | drawn, free & ~case | plain) for case in cases)
                    if clearance := next(filter(None, each), 0):
                        reads |= clearance
                    else:
                        doubtful.append((drawn, plain))
        return reads, doubtful

    def _as_it_stands(self, state: State, room: Room) -> Iterator[Finding]:
        sure, possible = room.members.extent(state)
        layouts = room.layouts(sure, possible)
        free = room.cells & possible & ~sure
        tried = {layout: self._failure(room, sure, possible, layout, free & ~layout) for layout in layouts}
        for failures in _telling_sets(room, tried, free):
            left = [layout for layout in layouts if layout not in failures]
            if left[0].bit_count() == 1:
                # To rule out a last cell says nothing of the others, so that they need not be listed.
                drawn, plain = 0, union(failures)
            else:
                drawn = free & ~union(free & ~layout for layout in left)
                plain = free & ~union(left)
            yield from _finding(state, Weighing(room, failures, left), drawn, plain, self._clauses)

    def _with_a_supposed_cell(self, state: State, room: Room, drawn: int, plain: int) -> Iterator[Finding]:
        sure, possible = room.members.extent(state)
        if failures := self._all_fail(room, room.layouts(sure, possible), sure, possible, drawn, plain):
            weighing = Weighing(room, failures, cell=drawn | plain, is_drawn=bool(drawn))
            # The cell must be the opposite of what was supposed.
            yield from _finding(state, weighing, drawn=plain, plain=drawn, most_clauses=self._clauses)

    def _all_fail(
        self, room: Room, layouts: Sequence[int], sure: int, possible: int, drawn: int, plain: int
    ) -> dict[int, Failure]:
        cases, free = room.allowing(layouts, drawn | plain, bool(drawn)), room.cells & possible & ~sure
        failures = {}
        for layout in cases:
            if not (failure := self._failure(room, sure, possible, layout | drawn, free & ~layout | plain)):
                return {}
            failures[layout] = failure
        return failures


def _differences(layouts: Sequence[int]) -> int:
    """The cells on which they don't all agree."""
    return union(layout ^ layouts[0] for layout in layouts)


def _telling_sets(room: Room, tried: dict[int, Failure | None], free: int) -> Iterator[dict[int, Failure]]:
    """For each cell that the sound layouts agree on, those that must be shown to fail; and then all of these."""
    sound = [layout for layout, failure in tried.items() if not failure]
    dissents = [
        frozenset(layout for layout in tried if layout & cell != sound[0] & cell)
        for cell in (room.members.sets.singly(free) if sound else ())
        if all(layout & cell == sound[0] & cell for layout in sound)
    ]
    for dissent in dict.fromkeys([*dissents, frozenset[int]().union(*dissents)]):
        if dissent:
            yield {layout: failure for layout, failure in tried.items() if failure and layout in dissent}


def _clauses(room: Room, sure: int, failures: Iterable[Failure]) -> int:
    """Failures with the same moves and outcome are told as one."""
    stories = set()
    for failure in failures:
        moves = frozenset((move.cells, move.limit.sort) for move in failure.main_moves)
        cut_off = failure.cut and room.members.sets.flood(failure.cut.near, sure | failure.cut.near)
        stories.add((moves, cut_off, failure.limit))
    return sum(1 + len(moves) for moves, _, _ in stories)


def _finding(state: State, weighing: Weighing, drawn: int, plain: int, most_clauses: int) -> Iterator[Finding]:
    room, members, failures = weighing.room, weighing.room.members, weighing.failures
    inside, outside = room.as_marks(drawn, plain)
    if _clauses(room, members.extent(state).sure, failures.values()) <= most_clauses:
        facts = members.marking(state, inside, True) + members.marking(state, outside, False)
        load = Load(cases=len(failures) + len(weighing.left), length=sum(each.effort for each in failures.values()))
        yield Finding(facts, partial(_argue, weighing), load)


def _argue(weighing: Weighing, state: State, wanted: Sequence[Fact]) -> Argument:
    room, failures, left, cell, _ = weighing
    members, join = room.members, room.field.join
    sure, possible = extent = members.extent(state)
    free = room.cells & possible & ~sure
    grounds = [members.why(state, room.cells & sure, room.cells & ~possible), room.demand.grounds]
    grounds += [limit.grounds for limit in room.spacing(free | cell)]
    grounds += [failure.grounds(join, state) for failure in failures.values()]
    grounds.append(members.footing(state, members.marked(wanted, room.near)))
    argument = Argument(Grounds.of(grounds), partial(account_of, weighing, extent))
    argument.cases = len(failures) + len(left)
    return argument
