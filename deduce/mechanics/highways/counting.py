"""Counting lanes: at a planet or moon, over a galaxy's whole boundary, and over the boundary of any area."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY
from deduce.board.graphs import cut_edges, reach
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, plural
from deduce.engine.facts import Fact, has, is_placement, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.words import ANY, amounts, lettered, new_lanes
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import pencilled
from deduce.reasoning.count import Amounts, Count, Span, added, squeezed
from deduce.reasoning.reach import marks_of

_LANES = Amounts(0, 1, DOUBLE)
_AT_LEAST = [_LANES.at_least(lanes) for lanes in range(DOUBLE + 1)]
_AT_MOST = [_LANES.at_most(lanes) for lanes in range(DOUBLE + 1)]
_PLENTY = 1000
_LARGEST_PARITY_AREA = 14


class _Limit(Enum):
    """A total is both the most lanes that some borders can have and the least. One step uses just one of the two."""

    MOST = auto()
    LEAST = auto()

    def of(self, total: Span) -> Span:
        return Span(0, total.most) if self is _Limit.MOST else Span(total.least, _PLENTY)

    def against(self, part: Span) -> Span:
        """The end of a part's span that presses on this limit."""
        return Span(part.least, _PLENTY) if self is _Limit.MOST else Span(0, part.most)

    def slack(self, whole: Span, total: int) -> int:
        return total - whole.least if self is _Limit.MOST else whole.most - total

    def masks(self, state: State, edges: Sequence[int]) -> dict[int, int]:
        """As much of each border's marks as presses on this limit."""
        spans = zip(edges, _spans(state, edges), strict=True)
        return {edge: _AT_LEAST[span.least] if self is _Limit.MOST else _AT_MOST[span.most] for edge, span in spans}


def _spans(state: State, edges: Sequence[int]) -> list[Span]:
    return [_LANES.span[state.candidates[edge]] for edge in edges]


def _within(state: State, edges: Sequence[int], total: Span) -> list[Fact]:
    """The news, if the borders' lanes add up to something in a span that they can meet."""
    shares = zip(edges, squeezed(_spans(state, edges), total), strict=True)
    return [
        fact for edge, span in shares for fact in narrowing(state, edge, _AT_LEAST[span.least] & _AT_MOST[span.most])
    ]


def _cite(state: State, masks: Mapping[int, int], wanted: Sequence[Fact]) -> list[Fact]:
    """A border that is settled exactly needs its other bound too."""
    cited = dict(masks)
    for edge in map(variable_of, filter(is_placement, wanted)):
        cited[edge] = state.candidates[edge]
    return pencilled(state, [*cited], [*cited.values()])


class HighwayEnds(Count):
    """The lanes round a planet or moon."""

    def __init__(self, board: HighwayBoard, cell: int) -> None:
        super().__init__(board.lanes.edges_at(cell), _LANES, board.numbers[cell], "highway", board.cite_number(cell))
        self._board = board
        self.cell = cell

    def subject(self) -> Place:
        return self._board.place(self.cell)

    def result(self, shown: Sequence[Fact]) -> Words:
        return Clause(self.subject(), "get", new_lanes(self._board, shown, self.cell))


class HashiCount(Technique):
    def __init__(self, board: HighwayBoard) -> None:
        self._board = board
        self._counts = [HighwayEnds(board, cell) for cell in board.numbers]

    def units(self) -> Sequence[Sequence[int]]:
        return [ends.variables for ends in self._counts]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ends = self._counts[unit]
        whole = ends.whole(state)
        if whole.least == whole.most:
            return
        for limit in _Limit:
            if not 0 <= limit.slack(whole, ends.total) < DOUBLE:
                continue
            if facts := _within(state, ends.variables, limit.of(Span(ends.total, ends.total))):
                yield Finding(facts, partial(self._argue, ends, limit))

    def _argue(self, ends: HighwayEnds, limit: _Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = {edge: mask for edge, mask in limit.masks(state, ends.variables).items() if mask != ANY}
        masks |= {edge: state.candidates[edge] for edge in masks if state.placed[edge] != OPEN}

        def account(shown: Sequence[Fact]) -> Account:
            subject = ends.subject()
            reason: Words
            if known := amounts(self._board, masks, BLOCKER, ends.cell):
                reason = Clause(subject, "have", known)
            elif limit is _Limit.MOST:
                reason = Clause(subject, "take", "only one highway")
            else:
                reason = Clause(subject, "have", "only", counted(len(ends.variables), "side"))
            return Account(subject, [reason], ends.result(shown))

        return Argument(ends.grounds + Grounds(_cite(state, masks, wanted)), account)


class _Exit(NamedTuple):
    """A cell of a galaxy, with its borders to the outside. A tip has only one way in, so some highway leaves there."""

    cell: int
    edges: list[int]
    is_tip: bool
    lanes: Span


class TollCount(Technique):
    """As many lanes leave a galaxy as its planet's number. With `tips`, it also bounds what leaves from each cell."""

    is_incremental = True

    def __init__(self, tips: bool, board: HighwayBoard) -> None:
        self._board = board
        self._sees_tips = tips

    def units(self) -> Sequence[None]:
        return [None]

    def _cells(self, state: State, galaxy: int) -> list[int]:
        owners = self._board.owners
        return owners.centres.cells(owners.claims(state).held[galaxy])

    def _exits(self, state: State, galaxy: int) -> tuple[list[_Exit], bool]:
        """And whether they are all that the galaxy can have."""
        board, exits, is_finished = self._board, [], True
        for cell in self._cells(state, galaxy):
            edges, ways_in = [], 0
            for edge, other in board.lanes.around[cell]:
                if not state.candidates[board.owner[other]] >> galaxy & 1:
                    edges.append(edge)
                else:
                    is_finished &= state.placed[board.owner[other]] == galaxy
                    ways_in += state.placed[edge] != EMPTY
            is_tip = self._sees_tips and ways_in == 1 and cell not in board.numbers
            if edges or is_tip:
                lanes = added(_spans(state, edges))
                if self._sees_tips:
                    lanes = Span(max(lanes.least, 1 if is_tip else 0), min(lanes.most, DOUBLE))
                exits.append(_Exit(cell, edges, is_tip, lanes))
        return exits, is_finished

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for galaxy, planet in enumerate(self._board.planets):
            exits, is_finished = self._exits(state, galaxy)
            whole, number = added(way.lanes for way in exits), self._board.numbers[planet]
            for limit in _Limit if is_finished else [_Limit.MOST]:
                slack = limit.slack(whole, number)
                if slack < 0:
                    yield Finding((), partial(self._argue, galaxy, exits, limit))
                elif slack < DOUBLE:
                    shares = squeezed([limit.against(way.lanes) for way in exits], limit.of(Span(number, number)))
                    facts = []
                    for way, share in zip(exits, shares, strict=True):
                        facts += _within(state, way.edges, limit.of(share))
                    if facts:
                        yield Finding(facts, partial(self._argue, galaxy, exits, limit))

    def _argue(self, galaxy: int, exits: list[_Exit], limit: _Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        board, planet, cells = self._board, self._board.planets[galaxy], self._cells(state, galaxy)
        masks = limit.masks(state, [edge for way in exits for edge in way.edges])
        borders = [border for border in board.rim(cells) if border.edge in masks]
        tips: list[int] = []
        if limit is _Limit.MOST:
            # Only the borders that are known to have lanes count, and the tips that have none yet.
            tips = [way.cell for way in exits if way.is_tip and all(masks[edge] == ANY for edge in way.edges)]
            asked = set(map(variable_of, wanted))
            borders = [b for b in borders if masks[b.edge] != ANY or b.edge in asked or b.inner in tips]
            premises = board.cite_owners([*(border.inner for border in borders), *tips], state.placed)
        else:
            premises = board.cite_owners(cells, state.placed)
        for border in borders:
            premises += board.cite_apart(state, border.inner, border.outer)
        for tip in tips:
            premises += board.lanes.empties_at(state, tip)
        outline = Grounds(premises)

        def account(shown: Sequence[Fact]) -> Account:
            subject = Place(board.owners.name(galaxy), PATTERN, tuple(cells), marks_of(outline, PATTERN).variables)
            highways = board.place(planet).called(counted(board.numbers[planet], "highway"))
            reasons: list[Words] = [Phrase(highways, "must leave", subject)]
            if limit is _Limit.LEAST:
                reasons.append(self._room(masks, added(way.lanes for way in exits).most))
            elif leaving := self._leaving(masks, tips):
                reasons.append(Clause("it", "have", leaving))
            if not shown:
                too = "too many" if limit is _Limit.MOST else "too few"
                return Account(subject, [*reasons, Clause("that", "be", too)])
            return Account(subject, reasons, Clause("that", "leave", new_lanes(board, shown)), link="")

        return Argument(outline + Grounds(_cite(state, masks, wanted)) + board.cite_highways_of(planet), account)

    def _room(self, masks: Mapping[int, int], most: int) -> Words:
        boundary = Place("its boundary", BLOCKER, variables=tuple(edge for edge in masks if masks[edge] != ANY))
        per_cell = ", at two from any one cell" if self._sees_tips else None
        return Clause(boundary, "have", "room for", "only" if most else None, count(most), per_cell)

    def _leaving(self, masks: Mapping[int, int], tips: Sequence[int]) -> Words | None:
        lanes = amounts(self._board, masks, PATTERN)
        if not tips:
            return lanes
        whose = "its tip" if len(tips) == 1 else "each of its tips"
        return Series([lanes, Phrase("one from", whose, lettered(self._board, tips, PATTERN))])


def _parity(mask: int) -> int:
    """Of a border's lanes, by its candidates."""
    one_lane = 1 << 1
    if mask == one_lane:
        return 1
    return OPEN if mask & one_lane else 0


class LaneParity(Technique):
    """A highway that passes through an area crosses its rim twice, so only those that end in it change the parity."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, lanes, known = self._board, self._board.lanes, (0, 1)
        parities = [*map(_parity, state.candidates)]
        for edge in cut_edges(lanes.around, parities, known):
            others = parities.copy()
            others[edge] = 0
            area = min((reach(lanes.around, end, others, known) for end in lanes.ends[edge]), key=len)
            if len(area) <= _LARGEST_PARITY_AREA:
                ends = sum(board.numbers.get(cell, 0) for cell in area)
                singles = sum(others[border.edge] for border in board.rim(area))
                fact = has(edge, 1) if (ends + singles) % 2 else lacks(edge, 1)
                yield Finding([fact], partial(self._argue, area, ends, singles))

    def _argue(self, area: list[int], ends: int, singles: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board
        rim = [border.edge for border in board.rim(area) if border.edge != variable_of(wanted[0])]
        marks = Grounds(has(edge, 1) if state.placed[edge] == 1 else lacks(edge, 1) for edge in rim)
        rules = (board.cite_number(c) if c in board.numbers else Grounds(rules=[board.traffic[c]]) for c in area)

        def account(shown: Sequence[Fact]) -> Account:
            subject = board.lanes.group(area, PATTERN)
            lying = f"{counted(ends, 'highway end')} {plural(ends or 1, 'lies', 'lie')} in"
            leaving = f", so an {'odd' if ends % 2 else 'even'} number of lanes must leave that area"
            odd = Clause(Phrase(count(singles), is_plural=singles > 1), "have", "one lane, and the rest two or none")
            others = Phrase("of", marks_of(marks, BLOCKER, "its other borders"), ",", odd)
            result = Clause("that", "leave", new_lanes(board, shown))
            return Account(subject, [Phrase(lying, subject, leaving), others], result, link="")

        return Argument(marks + Grounds.of(rules), account)
