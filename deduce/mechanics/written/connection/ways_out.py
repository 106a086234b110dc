"""What connection says by itself: only way out, would cut off, out of reach, and the clash when cells are cut off."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.cellsets import CellSets
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Would
from deduce.mechanics.written.connection.joins import Cut, Join
from deduce.mechanics.written.connection.members import MOST_NAMED


class OnJoins(Technique):
    is_incremental = True
    work = 4

    def __init__(self, joins: Sequence[Join]) -> None:
        self._joins = joins

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None if join.is_everywhere else join.variables for join in self._joins]


class CutOff(OnJoins):
    def find(self, state: State, unit: int) -> Sequence[Finding]:
        join = self._joins[unit]
        return [Finding((), partial(self._argue, join))] if join.is_broken(*join.extent(state)) else ()

    def _argue(self, join: Join, state: State, _: Sequence[Fact]) -> Argument:
        sure, room = join.extent(state)
        cut = join.broken(sure, room)
        grounds = join.members.why(state, cut.near | cut.far, cut.wall) + join.grounds(state)
        return Argument(
            grounds, lambda _: Account(join.piece(cut.near, sure), [*join.opening(), join.cutting(cut, sure)])
        )


def corridor_from(sets: CellSets, piece: int, sure: int, room: int) -> int:
    """The only way out of the piece, until it forks or meets a cell that is in. None, if it has no only way."""
    body, door = piece, sets.beside(piece) & room
    while door.bit_count() == 1 and not door & sure:
        body |= door
        door = sets.beside(body) & room
    return body & ~piece


class WayOut(OnJoins):
    """A piece that is not yet the whole takes its only free neighbour, and so on along a corridor."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        join = self._joins[unit]
        (sure, room), sets = join.extent(state), join.sets
        # One flood sets aside most of the pieces: those with a cell that has two ways out.
        for piece in sets.pieces(sure & ~sets.flood(sets.beside_two(room & ~sure), sure)):
            corridor = corridor_from(sets, piece, sure, room) if piece != sure else 0
            if corridor and (facts := join.members.marking(state, corridor, True)):
                yield Finding(facts, partial(self._argue, join, sure, room, piece, corridor))

    def _argue(
        self, join: Join, sure: int, room: int, piece: int, corridor: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        sets, members, barriers = join.sets, join.members, join.barriers
        near, far = barriers.nearest(piece, corridor), barriers.nearest(sure & ~piece, corridor)
        doors, wall = members.marked(wanted, corridor), 0
        for door in sets.singly(doors):
            wall |= barriers.wall_between(sets.flood(near, room & ~door), far) & ~door
        grounds = members.why(state, near | far, wall) + members.footing(state, doors) + join.grounds(state)

        def account(shown: Sequence[Fact]) -> Account:
            subject, result = join.piece(near, sure), members.stating(shown)
            way = members.at(wall, BLOCKER).called("only one way out")
            reason = Clause(subject, "have", way, "to", join.rest(far))
            taken = members.marked(shown, corridor)
            gist = Clause(subject, "must get out", "through", sets.at(taken, TARGET))
            is_brief = members.noun and not join.opening() and taken.bit_count() <= MOST_NAMED
            return Account(subject, [*join.opening(), reason], result, gist=gist if is_brief else None)

        return Argument(grounds, account)


class WouldCutOff(OnJoins):
    """A cell is in if there are cells that are in on both sides of it, and no way round."""

    is_incremental = False
    work = 12

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        join = self._joins[unit]
        (sure, room), barriers = join.extent(state), join.barriers
        if sure.bit_count() < 2:
            return
        for door in join.sets.singly(barriers.necks(room, room & ~sure)):
            sides = [side for side in barriers.sides(room, door) if side & sure]
            if len(sides) > 1 and (facts := join.members.marking(state, door, True)):
                cut = join.cut(sides, sure)
                yield Finding(facts, partial(self._argue, join, sure, door, cut), Load(length=cut.wall.bit_count()))

    def _argue(self, join: Join, sure: int, door: int, cut: Cut, state: State, _: Sequence[Fact]) -> Argument:
        members = join.members
        grounds = members.why(state, cut.near | cut.far, cut.wall & ~door) + members.footing(state, door)

        def account(shown: Sequence[Fact]) -> Account:
            reason = Phrase(members.if_it_were(door, False), Would(join.cutting(cut, sure, door)))
            return Account(join.sets.at(door, TARGET), [*join.opening(), reason], members.stating(shown))

        return Argument(grounds + join.grounds(state), account)


class SealedPocket(OnJoins):
    """Cells with no path to one that is in are out."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        join = self._joins[unit]
        (sure, room), sets = join.extent(state), join.sets
        for pocket in sets.pieces(room & ~join.reached(sure, room)) if sure else ():
            if not pocket & sure and (facts := join.members.marking(state, pocket, False)):
                yield Finding(facts, partial(self._argue, join, sure, pocket))

    def _argue(self, join: Join, sure: int, pocket: int, state: State, wanted: Sequence[Fact]) -> Argument:
        members = join.members
        far = join.barriers.nearest(sure, pocket)
        wall = join.barriers.wall_between(pocket, far)
        footing = members.footing(state, members.marked(wanted, pocket))

        def account(shown: Sequence[Fact]) -> Account:
            subject = join.pocket(members.marked(shown, pocket))
            reason = Clause(subject, "be", members.at(wall, BLOCKER).called("walled off"), "from", join.rest(far, ""))
            return Account(subject, [*join.opening(), reason], members.stating(shown, "all its cells"))

        return Argument(Grounds.of([members.why(state, far, wall), footing, join.grounds(state)]), account)
