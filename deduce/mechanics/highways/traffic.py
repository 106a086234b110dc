"""What one plain cell's rules say about its four sides. The arguments themselves are in `sides.py`."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, bits, has, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Argue, Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.sides import (
    ANY,
    LANES_OF_TWO,
    NO_LANE,
    Sides,
    Traffic,
    alone,
    homeward,
    lanes_on,
    open_ways,
    simplest,
    ways_home_needed,
    ways_in,
)
from deduce.mechanics.highways.words import amounts, directions, lettered, new_lanes
from deduce.reasoning.cases import implies, narrowing
from deduce.reasoning.citing import fewest_marks, needed, pencilled
from deduce.reasoning.count import Limit, marked


class _OnCells(Technique):
    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def _narrowed(self, state: State, cell: int, kept: Sides, argue: Argue) -> Finding:
        borders = self._board.lanes.toward[cell].items() if all(kept) else ()
        return Finding([fact for way, edge in borders for fact in narrowing(state, edge, kept[way])], argue)

    def _gives(self, cell: int, kept: Sides, wanted: Sequence[Fact]) -> bool:
        """Where nothing is wanted, it must give a contradiction."""
        if not wanted:
            return not all(kept)
        return implies({edge: kept[way] for way, edge in self._board.lanes.toward[cell].items()}, wanted)

    def _read(self, state: State, cell: int, follows: Callable[[Sides], bool]) -> Sides:
        """Only as much of the cell's marks as an argument needs."""
        edges = self._board.lanes.edges_at(cell)

        def sides(masks: Sequence[int]) -> Sides:
            return self._board.side_masks(cell, dict(zip(edges, masks, strict=True)))

        return sides(fewest_marks(state, edges, lambda masks: follows(sides(masks))))

    def _cite(self, state: State, cell: int, sides: Sides) -> list[Fact]:
        borders = self._board.lanes.toward[cell]
        return pencilled(state, [*borders.values()], [sides[way] for way in borders])

    def _lanes(self, cell: int, sides: Sides) -> Series | None:
        masks = {edge: sides[way] for way, edge in self._board.lanes.toward[cell].items()}
        return amounts(self._board, masks, BLOCKER, cell)


class ThroughTraffic(_OnCells):
    """It pays no heed to the galaxies."""

    draws_on = True

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.lanes.edges_at(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell = self._board.plain[unit]
        found = simplest(self._board.side_masks(cell, state.candidates))
        return [self._narrowed(state, cell, found.sides, partial(self._argue, cell, found.by))] if found else []

    def _argue(self, cell: int, traffic: Traffic, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board
        sides = self._read(state, cell, lambda sides: self._gives(cell, traffic.leaves(sides), wanted))
        if traffic is Traffic.PASSAGE:
            # Its sentence names the open sides, so it leans on every cross.
            now = board.side_masks(cell, state.candidates)
            sides = tuple(NO_LANE if mask == NO_LANE else read for mask, read in zip(now, sides, strict=True))
        premises = self._cite(state, cell, sides)

        def account(shown: Sequence[Fact]) -> Account:
            subject = board.place(cell)
            if traffic is Traffic.PASSAGE:
                reason = self._passage(subject, cell, sides, marked(premises, BLOCKER))
            else:
                reason = Clause(subject, "have", self._lanes(cell, sides))
            if not shown:
                return Account(subject, [Phrase(reason, _why_impossible(traffic, sides))])
            rest = new_lanes(board, shown, cell)
            if traffic is Traffic.PASSAGE:
                return Account(subject, [reason], Clause("it", "get", rest))
            if traffic is Traffic.PAIRS:
                result = Phrase("lanes pair up, so", Clause("it", "get", rest))
            else:
                result = Phrase("two highways use four lanes, so", Clause("it", "get", rest))
            return Account(subject, [Phrase(reason, ";", result)], result, link=None)

        return Argument(Grounds(premises, rules=[board.traffic[cell]]), account)

    def _passage(self, subject: Place, cell: int, sides: Sides, marks: Place) -> Words:
        ways = open_ways(sides)
        if not ways:
            return Clause(subject, "be", marks.called("shut on all sides"))
        lanes = self._lanes(cell, tuple(ANY if mask == NO_LANE else mask for mask in sides))
        is_open = Clause(subject, "be", marks.called(f"open only {directions(ways)}"))
        return Phrase(is_open, ", with", lanes) if lanes else is_open


def _why_impossible(traffic: Traffic, sides: Sides) -> str:
    if traffic is Traffic.PASSAGE:
        return ", but a highway must come in by one side and leave by another"
    if traffic is Traffic.PAIRS:
        return ": an odd number, but each highway comes in and goes out"
    if lanes_on(sides).least > LANES_OF_TWO:
        return ": more than the four that two highways use"
    return ": too many for one highway, and not the four that two use"


class ImpossibleTraffic(ThroughTraffic):
    """The clash detector."""

    def find(self, state: State, unit: int) -> list[Finding]:
        found = simplest(self._board.side_masks(self._board.plain[unit], state.candidates))
        return super().find(state, unit) if found and not all(found.sides) else []


class HomewardBound(_OnCells):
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


class LoneHighway(_OnCells):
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
