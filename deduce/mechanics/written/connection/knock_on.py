"""One mark would force a few others at once, and together they would cut the area or break a ban."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import TARGET, Phrase
from deduce.mechanics.written.connection.joins import Join
from deduce.mechanics.written.connection.limits import Sort
from deduce.mechanics.written.connection.sketch import Failure, Field, Sketch, simplest
from deduce.mechanics.written.connection.wording import failing, rules_behind

# A step can carry no more moves than this.
_MOST_MOVES = 3


def _is_short(failure: Failure) -> bool:
    """A count of neighbours has its rule to be quoted too."""
    quoted = 1 if failure.uses(Sort.NEIGHBOURS) else 0
    return failure.effort + quoted <= _MOST_MOVES


class Supposing(Technique):
    """Tries each free cell both ways, and follows it for so many `rounds`."""

    is_for_trials = False

    def __init__(self, fields: Sequence[Field], rounds: int) -> None:
        self._fields = fields
        self._rounds = rounds

    def units(self) -> Sequence[None]:
        return [None] * len(self._fields)

    def failures(self, sketch: Sketch) -> Iterator[Failure]:
        return sketch.cuts()

    def suppositions(self, join: Join, sure: int, room: int) -> Iterator[tuple[int, int]]:
        """A cell that is in and none that is out, or the other way about."""
        for cell in join.sets.singly(room & ~sure):
            yield from ((cell, 0), (0, cell))

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        field = self._fields[unit]
        join = field.join
        sure, room = join.extent(state)
        for inside, outside in self.suppositions(join, sure, room):
            if self._rounds and field.clearance(sure, room, inside, outside, self._rounds):
                continue
            sketch = Sketch(field, sure, room, inside, outside)
            for _ in range(self._rounds):
                sketch.go_on()
            if not sketch.newest:
                continue
            failure = simplest(self.failures(sketch))
            if failure and _is_short(failure) and bool(failure.moves) == bool(self._rounds):
                facts = join.members.marking(state, inside | outside, not inside)
                load = Load(length=failure.cut.wall.bit_count() if failure.cut else 0)
                yield Finding(facts, partial(_argue, join, inside, outside, failure), load)


def _argue(join: Join, inside: int, outside: int, failure: Failure, state: State, _: Sequence[Fact]) -> Argument:
    members, cell, extent = join.members, inside | outside, join.extent(state)

    def account(shown: Sequence[Fact]) -> Account:
        supposing = members.if_it_were(cell, bool(inside))
        opening, *rest = failing(join, failure, extent, cell)
        reasons = [
            *rules_behind(members, [failure]),
            Phrase(supposing, opening),
            *(Phrase("then", step) for step in rest),
        ]
        return Account(join.sets.at(cell, TARGET), reasons, members.stating(shown))

    return Argument(failure.grounds(join, state) + members.footing(state, cell), account)


class NeededPocket(Supposing):
    """No mark is forced: the cell is the only door to a pocket that can't all be out."""

    is_for_trials = True

    def __init__(self, fields: Sequence[Field]) -> None:
        super().__init__(fields, 0)

    def suppositions(self, join: Join, sure: int, room: int) -> Iterator[tuple[int, int]]:
        return ((0, cell) for cell in join.sets.singly(join.barriers.necks(room, room & ~sure)))

    def failures(self, sketch: Sketch) -> Iterator[Failure]:
        return (failure for failure in sketch.cuts() if failure.pocket)


class Trap(Supposing):
    """The forced marks break a limit, and a limit of this `sort` has a part in it."""

    def __init__(self, fields: Sequence[Field], rounds: int, sort: Sort) -> None:
        super().__init__(fields, rounds)
        self._sort = sort

    def failures(self, sketch: Sketch) -> Iterator[Failure]:
        # A stretch of the edge is the harder thing to see, so it names any step that it is part of.
        for failure in sketch.breaches():
            if failure.uses(self._sort) and (self._sort is Sort.EDGE or not failure.uses(Sort.EDGE)):
                yield failure
