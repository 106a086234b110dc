"""Counting the highways that leave a galaxy: from the whole of it, or from one branch."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.bridges import DOUBLE
from deduce.board.edges import EMPTY
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count, counted, plural
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.counting import cite_lanes, lanes_over, pressing, within
from deduce.mechanics.highways.sides import ANY
from deduce.mechanics.highways.words import area_of, lanes_found, lettered
from deduce.reasoning.citing import marked
from deduce.reasoning.count import Limit, Span, added, squeezed


class _Gate(NamedTuple):
    """A cell, with some of its borders and the lanes that they can have between them."""

    cell: int
    edges: list[int]
    lanes: Span
    # A tip has only one border open to its galaxy. A highway that comes in by that can't turn back, so it leaves here.
    is_tip: bool = False


def _total(gates: Iterable[_Gate]) -> Span:
    return added(gate.lanes for gate in gates)


def _held_to(state: State, gates: Sequence[_Gate], limit: Limit, total: int) -> list[Fact]:
    """The news, if the gates can have at most, or must have at least, so many lanes."""
    shares = squeezed([limit.against(gate.lanes) for gate in gates], limit.of(Span(total, total)))
    pairs = zip(gates, shares, strict=True)
    return [fact for gate, share in pairs for fact in within(state, gate.edges, limit.of(share))]


class _Tolls(Technique):
    def __init__(self, board: HighwayBoard, sees_tips: bool) -> None:
        self._board = board
        self._sees_tips = sees_tips

    def units(self) -> Sequence[None]:
        return [None]

    def _cells(self, state: State, galaxy: int) -> list[int]:
        owners = self._board.owners
        return owners.centres.cells(owners.claims(state).held[galaxy])

    def _exits(self, state: State, galaxy: int, cells: Iterable[int]) -> list[_Gate]:
        """The borders by which highways could leave the galaxy from these of its cells."""
        board, exits = self._board, []
        for cell in cells:
            edges, ways_in = [], 0
            for edge, other in board.lanes.around[cell]:
                if not state.candidates[board.owner[other]] >> galaxy & 1:
                    edges.append(edge)
                elif state.placed[edge] != EMPTY:
                    ways_in += 1
            is_tip = self._sees_tips and ways_in == 1 and cell not in board.numbers
            if edges or is_tip:
                lanes = lanes_over(state, edges)
                if self._sees_tips:
                    lanes = Span(max(lanes.least, 1 if is_tip else 0), min(lanes.most, DOUBLE))
                exits.append(_Gate(cell, edges, lanes, is_tip))
        return exits

    def _unused_tips(self, state: State, gates: Iterable[_Gate]) -> list[int]:
        """Those that have no lane out yet."""
        return [gate.cell for gate in gates if gate.is_tip and not lanes_over(state, gate.edges).least]

    def _border(self, edge: int, lanes: int) -> Place:
        return Place(self._board.lanes.place(edge), PATTERN, variables=(edge,), aside="two" if lanes > 1 else "")

    def _used(self, state: State, gates: Sequence[_Gate]) -> Series:
        """The lanes that are certain, such as "r1c1-r1c2 (two) and the dead end r3c1"."""
        least = {edge: lanes_over(state, [edge]).least for gate in gates for edge in gate.edges}
        used: list[Words] = [self._border(edge, lanes) for edge, lanes in least.items() if lanes]
        if tips := self._unused_tips(state, gates):
            name = f"the {plural(len(tips), 'dead end')}"
            used.append(Phrase(name, lettered(self._board, tips, PATTERN)))
        return Series(used)

    def _room(self, state: State, gates: Sequence[_Gate]) -> Series:
        """The lanes that are possible, such as "one by r1c1-r1c2 and two from r3c1"."""
        room: list[Words] = []
        for gate in gates:
            if lanes_over(state, gate.edges).most > gate.lanes.most:
                room.append(Phrase(count(gate.lanes.most), "from", self._board.grid.at([gate.cell], PATTERN)))
                continue
            for edge in gate.edges:
                if most := lanes_over(state, [edge]).most:
                    room.append(Phrase(count(most), "by", self._board.lanes.at([edge], PATTERN)))
        return Series(room)


class TollCount(_Tolls):
    """As many lanes leave a galaxy as its planet's number. If it `sees_tips`, it bounds each cell's share too."""

    is_incremental = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, claims = self._board, self._board.owners.claims(state)
        for galaxy, planet in enumerate(board.planets):
            exits = self._exits(state, galaxy, self._cells(state, galaxy))
            whole, number = _total(exits), board.numbers[planet]
            free_beside = board.owners.centres.cells(board.owners.centres.beside(claims.held[galaxy]) & claims.free)
            can_grow = any(state.candidates[board.owner[cell]] >> galaxy & 1 for cell in free_beside)
            for limit in [Limit.MOST] if can_grow else Limit:
                slack = limit.slack(whole, number)
                facts = _held_to(state, exits, limit, number) if 0 <= slack < DOUBLE else []
                if facts or slack < 0:
                    read = sum(gate.lanes.least > 0 if limit is Limit.MOST else gate.lanes.most > 0 for gate in exits)
                    yield Finding(facts, partial(self._argue, galaxy, exits, limit), Load(length=read))

    def _argue(self, galaxy: int, exits: list[_Gate], limit: Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        board, planet, cells = self._board, self._board.planets[galaxy], self._cells(state, galaxy)
        masks = pressing(state, [edge for gate in exits for edge in gate.edges], limit)
        borders = [border for border in board.rim(cells) if border.edge in masks]
        tips: list[int] = []
        if limit is Limit.MOST:
            # Only the borders that are known to have lanes count, and the tips that have none yet.
            tips = self._unused_tips(state, exits)
            asked = set(map(variable_of, wanted))
            borders = [each for each in borders if masks[each.edge] != ANY or each.edge in asked or each.inner in tips]
            premises = board.cite_owners([*(border.inner for border in borders), *tips], state.placed)
        else:
            premises = board.cite_owners(cells, state.placed)
        for border in borders:
            premises += board.cite_apart(state, border.inner, border.outer)
        for tip in tips:
            premises += board.lanes.empties_at(state, tip)
        premises += cite_lanes(state, masks, wanted)
        subject = Place(board.owners.name(galaxy), PATTERN, tuple(cells), marked(premises, PATTERN).variables)
        reason = self._counted(state, subject, planet, exits, limit)

        def account(shown: Sequence[Fact]) -> Account:
            return Account(subject, [reason], lanes_found(board, shown), link="so" if shown else None)

        return Argument(Grounds(premises) + board.cite_highways_of(planet), account)

    def _counted(self, state: State, galaxy: Place, planet: int, exits: Sequence[_Gate], limit: Limit) -> Words:
        number, whole = self._board.numbers[planet], _total(exits)
        has_highways = Clause(galaxy, "have", self._board.place(planet).called(counted(number, "highway")))
        if limit is Limit.LEAST:
            if not whole.most:
                return Phrase(has_highways, ", but no border open to the outside")
            room = Clause(f"only {count(whole.most)}", "can leave", "it:", self._room(state, exits))
            return Phrase(has_highways, ", but" if whole.most < number else ", and", room)
        if not whole.least:
            return has_highways
        some = Phrase(count(whole.least), is_plural=whole.least > 1)
        used = Clause(some, "leave", "it by", self._used(state, exits))
        return Phrase(has_highways, ", but" if whole.least > number else ", and", used)


class _Branch(NamedTuple):
    """Cells of a galaxy whose every way home is through one other cell, the neck. That may be the planet."""

    galaxy: int
    cells: list[int]
    neck: _Gate
    exits: list[_Gate]


class BranchCount(_Tolls):
    """As many highways leave the galaxy from a branch as come into the branch.

    Each that leaves goes home through the neck. Each that comes in must leave, since it can't visit the neck again.
    """

    def __init__(self, board: HighwayBoard) -> None:
        super().__init__(board, sees_tips=True)

    def _branches(self, state: State, galaxy: int) -> Iterator[_Branch]:
        board, cells = self._board, self._cells(state, galaxy)
        if all(state.placed[edge] != OPEN for cell in cells for edge, _ in board.lanes.around[cell]):
            return
        # For each cell, the neighbours to which a lane could run within the galaxy.
        onward = {
            cell: {
                other: edge
                for edge, other in board.lanes.around[cell]
                if state.placed[edge] != EMPTY and state.candidates[board.owner[other]] >> galaxy & 1
            }
            for cell in cells
        }
        for neck in cells:
            seen = {neck}
            for start in onward[neck]:
                if start in seen:
                    continue
                part = [start]
                for cell in part:
                    part += [other for other in onward.get(cell, ()) if other != neck and other not in part]
                seen.update(part)
                # One cell alone is a matter of `HomewardBound`.
                if len(part) > 1 and all(cell in onward and cell not in board.numbers for cell in part):
                    doors = [edge for other, edge in onward[neck].items() if other in part]
                    gate = _Gate(neck, doors, lanes_over(state, doors))
                    yield _Branch(galaxy, sorted(part), gate, self._exits(state, galaxy, sorted(part)))

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for galaxy in range(len(self._board.planets)):
            for branch in self._branches(state, galaxy):
                for certain, possible in (([branch.neck], branch.exits), (branch.exits, [branch.neck])):
                    least, most = _total(certain).least, _total(possible).most
                    if most - least >= DOUBLE:
                        continue
                    facts: list[Fact] = []
                    if least <= most:
                        facts = _held_to(state, certain, Limit.MOST, most)
                        facts = facts or _held_to(state, possible, Limit.LEAST, least)
                    if facts or least > most:
                        argue = partial(self._argue, branch, certain, possible)
                        yield Finding(facts, argue, Load(length=len(branch.cells)))

    def _outline(self, state: State, branch: _Branch, tips: Iterable[int]) -> list[Fact]:
        board = self._board
        premises = board.cite_owners([*branch.cells, branch.neck.cell], state.placed)
        for border in board.rim(branch.cells):
            if state.placed[border.edge] == EMPTY:
                premises.append(has(border.edge, EMPTY))
            elif border.edge not in branch.neck.edges:
                premises += board.cite_apart(state, border.inner, border.outer)
        return premises + [fact for tip in tips for fact in board.lanes.empties_at(state, tip)]

    def _argue(
        self, branch: _Branch, certain: list[_Gate], possible: list[_Gate], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        """The lanes that are `certain` at one end of the branch press on those that are `possible` at the other."""
        board = self._board
        masks = pressing(state, [edge for gate in certain for edge in gate.edges], Limit.MOST)
        masks |= pressing(state, [edge for gate in possible for edge in gate.edges], Limit.LEAST)
        premises = [*self._outline(state, branch, self._unused_tips(state, certain)), *cite_lanes(state, masks, wanted)]
        name, neck = board.owners.name(branch.galaxy), board.place(branch.neck.cell)
        cells = area_of(board, branch.cells)
        only = marked(premises, BLOCKER, "only through")
        reasons = [
            Phrase(Clause(cells, "lead", "home", only, neck), f", so as many highways leave {name} there as come in"),
            self._balance(state, certain, possible, is_inward=certain == [branch.neck]),
        ]
        subject = cells.called(f"a branch of {name}")
        grounds = Grounds(premises, rules=[board.galaxy_rule[board.planets[branch.galaxy]], board.no_return])
        return Argument(grounds, lambda shown: Account(subject, reasons, lanes_found(board, shown)))

    def _balance(self, state: State, certain: list[_Gate], possible: list[_Gate], is_inward: bool) -> Words:
        does, could = ("come in", "can leave") if is_inward else ("leave", "can come in")
        least, most = _total(certain).least, _total(possible).most
        room = Clause(f"only {count(most)}", could, ":", self._room(state, possible)) if most else Clause("none", could)
        if not least:
            return room
        used = Clause(Phrase(count(least), is_plural=least > 1), does, "by", self._used(state, certain))
        return Phrase(used, ", and", room)
