"""The walls between galaxies: where they go, and what they shut in."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import and_, ne, or_
from typing import NamedTuple

from deduce.board.edges import LINE
from deduce.board.grid import DIRECTIONS, opposite
from deduce.board.walls import sides_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, TARGET, Clause, Phrase, Place, Series
from deduce.mechanics.galaxies.base import OnGalaxies
from deduce.mechanics.galaxies.claims import where
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.reasoning.citing import marks_of

_MOST_NAMED = 4


class WallBetween(OnGalaxies):
    """One step draws all the walls that are due."""

    is_incremental = False

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, gaps = self._owners.claims(state), state.tally(self._make_gaps)
        owner = claims.owner
        meeting = reduce(or_, gaps.beyond(claims.held), 0) & ~claims.free
        edges = {
            edge
            for cell in self._centres.cells(meeting)
            for edge, other in self._walls.round_cell[cell]
            if state.placed[edge] == OPEN and owner[other] not in (OPEN, owner[cell])
        }
        facts = [has(edge, LINE) for edge in sorted(edges)]
        if facts:
            yield Finding(facts, self._argue)

    def _argue(self, state: State, wanted: Sequence[Fact]) -> Argument:
        owner, variables = self._owners.claims(state).owner, self._owners.variables
        cells = (cell for fact in wanted for cell in self._walls.cells(variable_of(fact)))
        return Argument(Grounds(has(variables[cell], owner[cell]) for cell in cells), self._account)

    def _account(self, shown: Sequence[Fact]) -> Account:
        edges = [variable_of(fact) for fact in shown]
        sides = [self._owners.variables[cell] for edge in edges for cell in self._walls.cells(edge)]
        meeting = self._owners.at(set(sides), PATTERN).called("where galaxies meet")
        gist = Clause("a wall", "go", meeting.called("wherever two galaxies meet"))
        rest = ", and so on" if len(edges) > _MOST_NAMED else None
        result = Phrase(gist, ": on", self._walls.at(edges[:_MOST_NAMED], TARGET), rest)
        return Account(meeting, [result], result, link=None, gist=gist)


class _MirroredWall(NamedTuple):
    # The galaxy's cell beside the new wall.
    inside: int
    # The border that it repeats.
    source: Place
    grounds: Grounds


class MirrorWall(OnGalaxies):
    """With `closing`, it takes the galaxies that these walls finish, and without, the others."""

    def __init__(self, closing: bool, galaxies: Galaxies) -> None:
        super().__init__(galaxies)
        self._closing = closing
        # By galaxy: all that its walls were last worked out from, and what came of it.
        self._found: dict[int, tuple[object, list[Finding]]] = {}

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, gaps = self._owners.claims(state), state.tally(self._make_gaps)
        beyond, free = gaps.beyond(claims.held), claims.free
        reaches = claims.reaches()
        for galaxy in where(map(ne, beyond, map(and_, beyond, reaches))):
            held, reach = claims.held[galaxy], reaches[galaxy]
            if (
                (held == reach) == self._closing
                and (refused := beyond[galaxy] & free & ~reach)
                and held & reach == held
            ):
                read = held, refused, gaps.at(held | refused)
                last_read, found = self._found.get(galaxy, (None, []))
                if read != last_read:
                    found = self._walling_off(state, claims.owner, galaxy, refused)
                    self._found[galaxy] = read, found
                yield from found

    def _walling_off(self, state: State, owner: Sequence[int], galaxy: int, refused: int) -> list[Finding]:
        facts = [
            has(edge, LINE)
            for cell in self._centres.cells(refused)
            for edge, other in self._walls.round_cell[cell]
            if owner[other] == galaxy and state.placed[edge] == OPEN
        ]
        return [Finding(facts, partial(self._argue, galaxy))] if facts else []

    def _argue(self, index: int, state: State, wanted: Sequence[Fact]) -> Argument:
        galaxy = self._galaxy(state, index)
        subject = galaxy.place()
        walls = {fact: self._mirrored(galaxy, variable_of(fact)) for fact in wanted}

        def account(shown: Sequence[Fact]) -> Account:
            new = self._walls.at(map(variable_of, shown), TARGET, [walls[fact].inside for fact in shown])
            blockers = marks_of(Grounds.of(walls[fact].grounds for fact in shown), BLOCKER)
            if self._closing:
                each = "each cell round it"
                shut = Series([Clause(each, "be", "taken"), Clause(each, "have", "no free mirror")], "or")
                reason = Phrase(Clause(subject, "be", "closed:"), shut, blockers)
                result = Clause(subject, "have", "a wall along", new)
                return Account(subject, [reason], result, gist=Clause(subject, "be", "walled in, with no room to grow"))
            reason = Phrase(Clause(subject, "stop", "at", Series(walls[fact].source for fact in shown)), blockers)
            result = Clause(subject, "have", "a wall on", new)
            return Account(subject, [reason], Phrase("by symmetry", result), gist=result)

        return Argument(Grounds.of(wall.grounds for wall in walls.values()), account)

    def _mirrored(self, galaxy: Galaxy, edge: int) -> _MirroredWall:
        inside, outside = self._walls.cells(edge)
        if not galaxy.held & self._centres.bit[inside]:
            inside, outside = outside, inside
        way = next(way for way in DIRECTIONS if self._grid.neighbour(inside, way) == outside)
        _, mirror = self._centres.pair(galaxy.index, inside)
        kind = "frame" if galaxy.obstacle(outside) is None else "border"
        name = f"the {kind} on the {sides_name([opposite(way)])} of {self._grid.name(mirror)}"
        grounds = galaxy.why_held(self._centres.bit[inside]) + galaxy.why_out(outside)
        return _MirroredWall(inside, Place(name, PATTERN, (mirror,)), grounds)


class DeadEnd(OnGalaxies):
    is_incremental = False

    def units(self) -> Sequence[Sequence[int]]:
        variables, units = self._owners.variables, []
        for cell, variable in enumerate(variables):
            beside = self._grid.neighbours(cell)
            units.append([variable, *self._walls.sides(cell), *(variables[other] for other in beside)])
        return units

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        variables, placed = self._owners.variables, state.placed
        if placed[variables[unit]] == OPEN and unit not in self._centres.core_of:
            ways_out = [other for edge, other in self._walls.round_cell[unit] if placed[edge] != LINE]
            beyond = {placed[variables[cell]] for cell in ways_out}
            if len(beyond) == 1 and OPEN not in beyond and state.allows(fact := has(variables[unit], *beyond)):
                yield Finding([fact], partial(self._argue, unit, ways_out))

    def _argue(self, cell: int, ways_out: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        """Any other galaxy would have the cell and none of its neighbours, so it would not be connected."""
        owners, galaxy = self._owners, value_of(wanted[0])
        walls = [self._walls.between(cell, other) for other in self._grid.neighbours(cell) if other not in ways_out]
        beyond = [owners.variables[other] for other in ways_out]
        premises = [*(has(wall, LINE) for wall in walls), *(has(variable, galaxy) for variable in beyond)]
        rules = [self._centres.connection(other) for other in self._centres.galaxies_at[cell] if other != galaxy]
        subject = self._grid.at([cell], TARGET)
        walled = Place("only onto", BLOCKER, variables=tuple(walls))
        reason = Clause(subject, "open", walled, owners.at(beyond, PATTERN).called(owners.name(galaxy)))
        gist = Clause(subject, "join", owners.galaxy(galaxy), ", the only way out")
        account = Account(subject, [reason], Clause(subject, "join", "that galaxy"), gist=gist)
        return Argument(Grounds(premises, rules=rules), lambda _: account)
