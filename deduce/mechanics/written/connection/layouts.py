"""A count has few layouts, and some of them cut the connected area or break a ban, as in Heyawake's rooms."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words, Would, leaves
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.connection.limits import Limit, Sort, tallied
from deduce.mechanics.written.connection.sketch import Failure, Field, Sketch, simplest
from deduce.mechanics.written.connection.wording import failing

# A count with more layouts than this, or more free cells, is too loose for one supposed cell to leave it few.
_MOST_LISTED = 120
_MOST_FREE = 25
# The most moves that are told in one case, and in all of them.
_MOST_MOVES_EACH = 2
_MOST_MOVES = 6


class Room:
    """So many of its `cells` are *drawn*: in, or else out. A *layout* is the set of free cells that are."""

    def __init__(self, field: Field, demand: Demand, cells: int, inside: int) -> None:
        self.field = field
        self.demand = demand
        self.cells = cells
        self.members = members = field.join.members
        touches = [limit for limit in field.limits.hit_by(cells, cells) if limit.sort is Sort.TOUCH]
        # A player places the kind that can't touch, or else the rarer one.
        self.draws_in = bool(touches[0].inside) if touches else 2 * inside <= cells.bit_count()
        self.total = inside if self.draws_in else cells.bit_count() - inside
        self.touches = [limit for limit in touches if bool(limit.inside) == self.draws_in]
        self.near = field.join.barriers.around(cells)
        self._apart = {
            cell: union(limit.cells for limit in self.touches if limit.cells & cell)
            for cell in members.sets.singly(self.near)
        }

    def layouts(self, sure: int, room: int) -> list[int]:
        """None, if there are too many."""
        free = self.cells & room & ~sure
        wanted = self.total - (self.cells & (sure if self.draws_in else ~room)).bit_count()
        if wanted <= 0 or free.bit_count() > _MOST_FREE:
            return []
        found = [*islice(self._spread(free, wanted), _MOST_LISTED + 1)]
        return found if len(found) <= _MOST_LISTED else []

    def _spread(self, free: int, wanted: int) -> Iterator[int]:
        if not wanted:
            yield 0
        for cell in self.members.sets.singly(free) if 0 < wanted <= free.bit_count() else ():
            free &= ~cell
            yield from (cell | rest for rest in self._spread(free & ~self._apart[cell], wanted - 1))

    def allowing(self, layouts: Sequence[int], cell: int, is_drawn: bool) -> list[int]:
        if cell & self.cells:
            return [layout for layout in layouts if bool(layout & cell) == is_drawn]
        return [layout for layout in layouts if not is_drawn or not layout & self._apart[cell]]

    def as_marks(self, drawn: int, plain: int) -> tuple[int, int]:
        """The cells that are in, and those that are out."""
        return (drawn, plain) if self.draws_in else (plain, drawn)

    def spacing(self, cells: int) -> list[Limit]:
        return [limit for limit in self.touches if not limit.cells & ~cells]


def rooms_of(field: Field) -> Iterator[Room]:
    for demand in dict.fromkeys(limit.demand for limit in field.limits.every if limit.sort is Sort.COUNT):
        tally = tallied(field.join.members, demand)
        if tally and len(tally.numbers) == 1:
            yield Room(field, demand, tally.cells, tally.numbers[0])


class Weighing(NamedTuple):
    """The layouts that fail, and those that are `left`. If a `cell` is supposed, they are only those that allow it."""

    room: Room
    failures: dict[int, Failure]
    left: Sequence[int] = ()
    cell: int = 0
    is_drawn: bool = False


class Layouts(Technique):
    """Each layout is followed for so many `rounds`. If it `supposes`, one cell in or by the room comes first."""

    is_slow = True
    is_for_trials = False

    def __init__(self, fields: Sequence[Field], rounds: int, supposes: bool) -> None:
        self._rooms = [room for field in fields for room in rooms_of(field)]
        self._rounds = rounds
        self._supposes = supposes

    def units(self) -> Sequence[None]:
        return [None] * len(self._rooms)

    def _failure(self, room: Room, sure: int, possible: int, drawn: int, plain: int) -> Failure | None:
        sketch = Sketch(room.field, sure, possible, *room.as_marks(drawn, plain))
        failure = simplest(sketch.breaches())
        for _ in range(self._rounds):
            if not failure and sketch.newest:
                sketch.go_on()
                failure = simplest(sketch.breaches())
        failure = simplest(filter(None, (failure, *sketch.cuts())))
        return failure if failure and failure.effort <= _MOST_MOVES_EACH else None

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        room = self._rooms[unit]
        sure, possible = room.members.extent(state)
        layouts, free = room.layouts(sure, possible), room.cells & possible & ~sure
        if not self._supposes and len(layouts) <= MOST_CASES:
            tried = {layout: self._failure(room, sure, possible, layout, free & ~layout) for layout in layouts}
            left = [layout for layout, failure in tried.items() if not failure]
            drawn, plain = free & ~union(free & ~layout for layout in left), free & ~union(left)
            failures = {
                layout: failure for layout, failure in tried.items() if failure and (layout & plain or drawn & ~layout)
            }
            if left and failures:
                yield from _finding(
                    state, Weighing(room, failures, [each for each in layouts if each not in failures]), drawn, plain
                )
        elif self._supposes and layouts:
            for cell in room.members.sets.singly(room.near & possible & ~sure):
                for drawn, plain in ((cell, 0), (0, cell)):
                    if failures := self._all_fail(room, layouts, sure, possible, drawn, plain):
                        yield from _finding(state, Weighing(room, failures, (), cell, bool(drawn)), plain, drawn)

    def _all_fail(
        self, room: Room, layouts: Sequence[int], sure: int, possible: int, drawn: int, plain: int
    ) -> dict[int, Failure]:
        cases, free = room.allowing(layouts, drawn | plain, bool(drawn)), room.cells & possible & ~sure
        failures = {}
        for layout in cases if len(cases) <= MOST_CASES else ():
            if not (failure := self._failure(room, sure, possible, layout | drawn, free & ~layout | plain)):
                return {}
            failures[layout] = failure
        return failures


def _finding(state: State, weighing: Weighing, drawn: int, plain: int) -> Iterator[Finding]:
    members, failures = weighing.room.members, weighing.failures
    inside, outside = weighing.room.as_marks(drawn, plain)
    moves = sum(failure.effort for failure in failures.values())
    if moves <= _MOST_MOVES:
        facts = members.marking(state, inside, True) + members.marking(state, outside, False)
        yield Finding(facts, partial(_argue, weighing), Load(cases=len(failures) + len(weighing.left), length=moves))


def _wording(words: Words) -> str:
    """Layouts whose failures read alike share a sentence."""
    return " ".join(part.name if isinstance(part, Place) else str(part) for part in leaves(words))


def _argue(weighing: Weighing, state: State, wanted: Sequence[Fact]) -> Argument:
    room, failures, left, cell, is_drawn = weighing
    members, join = room.members, room.field.join
    sure, possible = extent = members.extent(state)
    free = room.cells & possible & ~sure
    grounds = [members.why(state, room.cells & sure, room.cells & ~possible), room.demand.grounds]
    grounds += [limit.grounds for limit in room.spacing(free | cell)]
    grounds += [failure.grounds(join, state) for failure in failures.values()]
    grounds.append(members.footing(state, members.marked(wanted, room.near)))

    def account(shown: Sequence[Fact]) -> Account:
        noun = members.noun if room.draws_in else members.other_noun
        assert noun
        subject = members.rules.names.subject(room.demand.subject)
        size = next(iter(failures)).bit_count()
        last = "last " if size < room.total else ""
        things = f"its {last}{noun.one}" if size == 1 else f"its {last}{count(size)} {noun.many}"
        ways = members.at(room.cells & ~free, BLOCKER).called(counted(len(failures) + len(left), "way"))
        listed: Words = Clause(subject, "have", ways, "to place", things)
        if cell:
            place = members.supposed(*room.as_marks(cell if is_drawn else 0, 0 if is_drawn else cell))
            listed = Phrase("if", place, "were", members.being(is_drawn == room.draws_in), ",", Would(listed))
        told: dict[int, Words] = {}
        alike: dict[str, list[int]] = {}
        for layout, failure in failures.items():
            told[layout] = Series(failing(join, failure, extent, free | cell, is_brief=True), "and then")
            alike.setdefault(_wording(told[layout]), []).append(layout)
        reasons = [listed]
        for layouts in alike.values():
            places = [members.supposed(*room.as_marks(layout, 0)) for layout in layouts]
            being = noun.being(size) if not noun.is_thing else f"as {noun.being(size)}"
            # Failures that read alike may rest on other marks, which the picture must show too.
            unspoken = [
                part.called("")
                for each in layouts[1:]
                for part in leaves(told[each])
                if isinstance(part, Place) and part.role is BLOCKER
            ]
            reasons.append(Phrase("with", Series(places, "or"), being, ",", told[layouts[0]], *unspoken))
        link = "so" if not left or size == 1 else "in the other way," if len(left) == 1 else "in the other ways,"
        return Account(subject, reasons, members.stating(shown), link, is_listed=len(failures) > 2)

    argument = Argument(Grounds.of(grounds), account)
    argument.cases = len(failures) + len(left)
    return argument
