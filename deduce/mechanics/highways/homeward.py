"""What the galaxy of a plain cell says about its four sides: each highway there has a way home."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Words
from deduce.mechanics.highways.sides import (
    ANY,
    NO_LANE,
    Sides,
    alone,
    homeward,
    lanes_on,
    ways_home_needed,
    ways_in,
)
from deduce.mechanics.highways.traffic import OnSides
from deduce.mechanics.highways.words import directions, lettered, new_lanes
from deduce.reasoning.citing import marked, needed
from deduce.reasoning.count import Limit


class HomewardBound(OnSides):
    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.variables_near(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell = self._board.plain[unit]
        sides, outside = self._board.side_masks(cell, state.candidates), self._board.sides_out(state, cell)
        for limit in (Limit.LEAST, Limit.MOST) if outside else ():
            if (kept := homeward(sides, outside, limit)) != sides:
                return [self._narrowed(state, cell, kept, partial(self._argue, cell, outside, limit))]
        return [*self._extend_galaxy(state, cell, sides, outside)]

    def _extend_galaxy(self, state: State, cell: int, sides: Sides, outside: int) -> Iterator[Finding]:
        board = self._board
        for way, edge in board.lanes.toward[cell].items():
            known, unknown = (board.owner[end] for end in board.lanes.ends[edge])
            if state.placed[known] == OPEN:
                known, unknown = unknown, known
            is_half_known = state.placed[known] != OPEN and state.placed[unknown] == OPEN
            if is_half_known and not outside >> way & 1 and _is_stuck(sides, outside | 1 << way):
                yield Finding([has(unknown, state.placed[known])], partial(self._argue_inside, cell, outside, way))

    def _relied_on(
        self, state: State, cell: int, outside: int, follows: Callable[[Sides, int], bool]
    ) -> tuple[Sides, int, Grounds]:
        """The marks and the ways out that an argument needs, and their citations."""
        board = self._board
        sides = self._read(state, cell, lambda sides: follows(sides, outside))
        ways_out = needed(bits(outside), lambda ways: follows(sides, union(1 << way for way in ways)))
        apart = board.cite_apart(state, cell, *(board.beside(cell, way) for way in ways_out))
        grounds = Grounds([*self._cite(state, cell, sides), *apart], rules=[board.way_home[cell]])
        return sides, union(1 << way for way in ways_out), grounds

    def _way_home(self, cell: int, sides: Sides, outside: int, grounds: Grounds) -> Words:
        """Such as "r1c1 has two lanes below, and can lead home only to the right"."""
        subject = lettered(self._board, [cell], PATTERN)
        ways = [way for way in ways_in(outside) if sides[way] != NO_LANE]
        where = marked(grounds.premises, BLOCKER, f"only {directions(ways, 'or')}" if ways else "by no side")
        leads = Clause(subject, "can lead", "home within its galaxy", where)
        lanes = self._lanes(cell, tuple(ANY if mask == NO_LANE else mask for mask in sides))
        return Phrase(leads, ", and", Clause(subject, "have", lanes)) if lanes else leads

    def _argue(self, cell: int, outside: int, limit: Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        sides, outside, grounds = self._relied_on(
            state, cell, outside, lambda sides, outside: self._gives(cell, homeward(sides, outside, limit), wanted)
        )

        def account(shown: Sequence[Fact]) -> Account:
            subject, way_home = self._board.place(cell), self._way_home(cell, sides, outside, grounds)
            highways, room = ways_home_needed(sides, outside), lanes_on(sides, ways_in(outside)).most
            if not shown:
                too_many = "no cell holds more than two" if highways > DOUBLE else "each needs a lane home"
                there = Clause(Phrase(counted(highways, "highway"), is_plural=highways > 1), "must pass", "there")
                return Account(subject, [way_home, Phrase(there, ", but", too_many)])
            gets = Clause("it", "get", new_lanes(self._board, shown, cell))
            if limit is Limit.MOST:
                why = f"only {counted(min(room, DOUBLE), 'highway')} can leave the galaxy there"
            elif highways > 1:
                why = "both its highways need a lane home"
            else:
                return Account(subject, [way_home], gets)
            return Account(subject, [way_home, Phrase(why, ", so", gets)], gets, link=None)

        return Argument(grounds, account)

    def _argue_inside(self, cell: int, outside: int, way: int, state: State, _: Sequence[Fact]) -> Argument:
        """The cell's highways could not all get home if this side left the galaxy too."""
        board, model, other = self._board, state.model, self._board.beside(cell, way)
        sides, outside, grounds = self._relied_on(
            state, cell, outside, lambda sides, outside: _is_stuck(sides, outside | 1 << way)
        )
        [known] = (end for end in (cell, other) if state.placed[board.owner[end]] != OPEN)

        def account(shown: Sequence[Fact]) -> Account:
            highways = ways_home_needed(sides, outside | 1 << way)
            by, home = board.grid.at([other], PATTERN), self._way_home(cell, sides, outside, grounds)
            if highways > DOUBLE:
                why = Phrase("at most two lanes can leave its galaxy, so a highway must go home by", by)
            elif highways == DOUBLE:
                why = Phrase("one of its two highways must go home by", by)
            else:
                why = None
            result = Phrase(model.stating(shown), ", like", lettered(board, [known], PATTERN))
            return Account(board.place(cell), [home, why] if why else [home], result)

        return Argument(grounds + Grounds(board.cite_owners([known], state.placed)), account)


def _is_stuck(sides: Sides, outside: int) -> bool:
    return ways_home_needed(sides, outside) > min(DOUBLE, lanes_on(sides, ways_in(outside)).most)


class LoneHighway(OnSides):
    """Every highway in a galaxy ends at its planet, and visits no cell twice. So no cell of a 1's galaxy has two."""

    def units(self) -> Sequence[Sequence[int]]:
        board = self._board
        return [[board.owner[cell], *board.lanes.edges_at(cell)] for cell in board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        board, cell = self._board, self._board.plain[unit]
        galaxy = state.placed[board.owner[cell]]
        if galaxy not in board.owners.centres.galaxies or board.numbers[board.planets[galaxy]] != 1:
            return []
        sides = board.side_masks(cell, state.candidates)
        if alone(sides) == sides:
            return []
        return [self._narrowed(state, cell, alone(sides), partial(self._argue, cell, board.planets[galaxy]))]

    def _argue(self, cell: int, planet: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board
        sides = self._read(state, cell, lambda sides: self._gives(cell, alone(sides), wanted))
        premises = [*self._cite(state, cell, sides), *board.cite_owners([cell], state.placed)]

        def account(shown: Sequence[Fact]) -> Account:
            subject, lanes = lettered(board, [cell], PATTERN), self._lanes(cell, sides)
            reason = Clause(subject, "hold", "just the one highway of", board.place(planet))
            if not shown:
                return Account(subject, [Phrase(reason, ", but", Clause(subject, "have", lanes))])
            known = Phrase(reason, ", with", lanes) if lanes else reason
            return Account(subject, [known], Clause(subject, "get", new_lanes(board, shown, cell)))

        return Argument(Grounds(premises, rules=[board.no_return]) + board.cite_highways_of(planet), account)
