"""A number that has just one neighbour in the area sees its whole total along one line, as Nurimisaki's capes do."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted, listing
from deduce.engine.facts import Fact, bits
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.written.connection.shape import Connections
from deduce.mechanics.written.connection.sketch import Failure, Field, first_failure
from deduce.mechanics.written.connection.wording import failing, neighbour_noun, rules_behind
from deduce.mechanics.written.sight.shape import Sight
from deduce.mechanics.written.sight.views import Viewer

# The most clauses, besides its outcome, that are told of one line.
_MOST_MOVES = 2


class Arm(NamedTuple):
    """If its `first` cell is in, so are all of the `line`, and the `stop` beyond is out. Either may be off the grid."""

    direction: str
    first: int
    line: int
    stop: int


class Cape(NamedTuple):
    """It sees `length` cells besides its own."""

    field: Field
    place: Place
    length: int
    arms: Sequence[Arm]
    grounds: Grounds

    @property
    def firsts(self) -> int:
        return sum(arm.first for arm in self.arms)

    def shut_by(self, arm: Arm) -> int:
        """The cells that are out if this is its one line."""
        return arm.stop | self.firsts & ~arm.first

    def is_blocked(self, arm: Arm, room: int) -> bool:
        return (arm.line & room).bit_count() < self.length


def _cape(field: Field, viewer: Viewer) -> Cape | None:
    members, sets = field.join.members, field.join.sets
    totals = bits(viewer.amounts.allowed(members.rules.board.model.domains))
    if not viewer.is_plain or not viewer.is_steady or len(totals) != 1 or not totals[0]:
        return None
    [length] = totals
    arms = []
    for line in viewer.lines:
        if line.direction is None or not all(cell in members.own for cell in line.cells):
            return None
        cells = [sets.bit[cell] for cell in line.cells]
        stop = cells[length] if length < len(cells) else 0
        arms.append(Arm(DIRECTION_NAMES[line.direction], cells[0], sum(cells[:length]), stop))
    firsts = sum(arm.first for arm in arms)
    for limit in field.limits.hit_by(firsts, 0) if len(arms) > 1 else ():
        if limit.most == 1 and limit.inside == firsts and not limit.outside:
            place = members.rules.names.subject(viewer.demand.subject)
            return Cape(field, place, length, arms, viewer.demand.grounds + limit.grounds)
    return None


def capes_of(connections: Connections) -> list[Cape]:
    viewers = connections.rules.shape(Sight).viewers
    found = (
        _cape(field, viewer)
        for field in connections.fields
        for viewer in viewers
        if connections.members(viewer.land.area) is field.join.members
    )
    return [cape for cape in found if cape]


class OneLine(Technique):
    """A line can't be the one if it would be too short or too long."""

    def __init__(self, capes: Sequence[Cape]) -> None:
        self._capes = capes

    def units(self) -> Sequence[Sequence[int]]:
        return [
            [*cape.field.join.members.masks(sum(arm.line | arm.stop for arm in cape.arms), 0)] for cape in self._capes
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cape = self._capes[unit]
        members = cape.field.join.members
        sure, room = members.extent(state)
        open_arms = (arm for arm in cape.arms if arm.first & room & ~sure)
        if unfit := sum(arm.first for arm in open_arms if cape.is_blocked(arm, room) or arm.stop & sure):
            yield Finding(members.marking(state, unfit, False), partial(self._argue, cape))

    def _argue(self, cape: Cape, state: State, wanted: Sequence[Fact]) -> Argument:
        members, sets = cape.field.join.members, cape.field.join.sets
        sure, room = members.extent(state)
        targets = members.marked(wanted, cape.firsts)

        def obstacle(arm: Arm) -> int:
            if not cape.is_blocked(arm, room):
                return arm.stop
            is_off_the_grid = arm.line.bit_count() < cape.length
            return 0 if is_off_the_grid else cape.field.join.barriers.nearest(arm.line & ~room, arm.first)

        def account(shown: Sequence[Fact]) -> Account:
            assert members.noun
            arms = [arm for arm in cape.arms if arm.first & members.marked(shown, targets)]
            one = f"just one {neighbour_noun(members.noun, 1)}"
            more = f"{counted(cape.length, 'more cell')} in a single line"
            reasons: list[Words] = [Phrase(cape.place, f"has {one}, so it sees {more}")]
            if short := [arm for arm in arms if cape.is_blocked(arm, room)]:
                lack = members.at(sum(map(obstacle, short)), BLOCKER).called("no room")
                directions = listing((arm.direction for arm in short), "or")
                reasons.append(Clause("it", "have", lack, "for that going", directions))
            if long := [arm for arm in arms if arm not in short]:
                beyond = members.at(sum(map(obstacle, long)), BLOCKER, "or")
                lines = sets.at(sum(arm.line for arm in long), PATTERN)
                going = lines.called(f"going {listing((arm.direction for arm in long), 'or')},")
                reasons.append(Phrase(going, "it would see", beyond, "too"))
            return Account(cape.place, reasons, members.stating(shown))

        cells = sum(obstacle(arm) for arm in cape.arms if arm.first & targets)
        marks = members.why(state, cells & sure, cells & ~room) + members.footing(state, targets)
        return Argument(cape.grounds + marks, account)


class FailingLine(Technique):
    """Each line is drawn in, and followed for so many `rounds`."""

    is_slow = True
    is_for_trials = False

    def __init__(self, capes: Sequence[Cape], rounds: int) -> None:
        self._capes = capes
        self._rounds = rounds

    def units(self) -> Sequence[None]:
        return [None] * len(self._capes)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cape = self._capes[unit]
        members = cape.field.join.members
        sure, room = members.extent(state)
        for arm in cape.arms:
            outside = cape.shut_by(arm)
            if not arm.first & room & ~sure or cape.is_blocked(arm, room) or outside & sure:
                continue
            failure = first_failure(cape.field, sure, room, arm.line & ~sure, outside & room, self._rounds)
            if failure and len(failure.main_moves) <= _MOST_MOVES:
                argue = partial(self._argue, cape, arm, failure)
                yield Finding(members.marking(state, arm.first, False), argue, Load(length=3 * len(failure.moves)))

    def _argue(self, cape: Cape, arm: Arm, failure: Failure, state: State, _: Sequence[Fact]) -> Argument:
        join, members = cape.field.join, cape.field.join.members
        extent = members.extent(state)
        free = extent.possible & ~extent.sure
        inside, outside = arm.line & free, cape.shut_by(arm) & free

        def account(shown: Sequence[Fact]) -> Account:
            line = members.supposed(inside, outside).called(arm.direction)
            supposing = Phrase("if the one line of", cape.place, "ran", line)
            if arm.stop & failure.cells:
                supposing = Phrase(supposing, ", stopped by", members.sets.at(arm.stop, PATTERN))
            opening, *rest = failing(join, failure, extent, inside | outside, is_brief=True)
            reasons = [Phrase(supposing, ",", opening), *(Phrase("then", step) for step in rest)]
            return Account(cape.place, [*rules_behind(members, [failure]), *reasons], members.stating(shown))

        return Argument(cape.grounds + failure.grounds(join, state) + members.footing(state, arm.first), account)
