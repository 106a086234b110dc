"""Where the lanes and the galaxies settle each other: at belts, at planets, and on the way home."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.bridges import LEAST
from deduce.board.edges import EMPTY
from deduce.board.graphs import Graph, cut_edges, reach
from deduce.board.grid import RIGHT, UP, opposite
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.highways.words import lanes_found, lettered
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.citing import pencilled
from deduce.reasoning.reach import marks_of


class _OnHighways(Technique):
    def __init__(self, highways: Highways) -> None:
        self._board = highways.board
        self._lanes = highways.board.lanes
        self._owners = highways.board.owners
        self._belts = highways.belts

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]


class ClosedRoad(_OnHighways):
    def __init__(self, highways: Highways) -> None:
        super().__init__(highways)
        ends, numbers = self._lanes.ends, self._board.numbers
        self._edges = [edge for edge in ends if edge in self._belts or all(end in numbers for end in ends[edge])]

    def units(self) -> Sequence[Sequence[int]]:
        return [[edge] for edge in self._edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        edge = self._edges[unit]
        argue = self._argue_belt if edge in self._belts else self._argue_ends
        return concluding(state, [has(edge, EMPTY)], partial(argue, edge))

    def _argue_belt(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        border = self._lanes.at([edge], TARGET)
        shuts = Clause(Place("a belt", CLUE, self._lanes.ends[edge]), "shut", border)
        account = Account(border, [shuts], shuts, None, gist=Clause(border, "be", "shut by a belt"))
        return Argument(Grounds(clues=[self._belts[edge]]), lambda _: account)

    def _argue_ends(self, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        border = self._lanes.at([edge], TARGET)
        reason = Phrase("a highway needs a plain cell between", Place("its ends", CLUE, self._lanes.ends[edge]))
        gist = Clause(border, "be", "too short for a highway")
        account = Account(border, [reason], Clause(border, "have", "no lane"), gist=gist)
        return Argument(Grounds(rules=self._board.rules_against_leaving(edge)[:1]), lambda _: account)


class BeltBorder(_OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        return [[self._board.owner[end] for end in self._lanes.ends[belt]] for belt in self._belts]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        owner, belt = self._board.owner, [*self._belts][unit]
        ends = self._lanes.ends[belt]
        for known, other in (ends, ends[::-1]):
            if (galaxy := state.placed[owner[known]]) in self._owners.centres.galaxies:
                yield from concluding(state, [lacks(owner[other], galaxy)], partial(self._argue, belt, known))

    def _argue(self, belt: int, known: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board, ends = self._board, self._lanes.ends[belt]
        subject = Place(f"the belt {self._lanes.place(belt)}", CLUE, ends)
        parts = Phrase(subject.called("a belt"), "parts", lettered(board, ends, PATTERN))
        account = Account(subject, [parts], self._owners.stating(wanted))
        return Argument(Grounds(board.cite_owners([known], state.placed), [self._belts[belt]]), lambda _: account)


class LaunchPad(_OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        board, around = self._board, self._lanes.around
        return [[v for edge, near in around[planet] for v in (edge, board.owner[near])] for planet in board.planets]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, galaxy, planet = self._board, unit, self._board.planets[unit]
        for edge, near in self._lanes.around[planet]:
            if board.are_apart(state, planet, near):
                yield from concluding(state, [has(edge, EMPTY)], partial(self._argue_no_lane, planet, near))
            elif LEAST[state.candidates[edge]]:
                yield from concluding(state, [has(board.owner[near], galaxy)], partial(self._argue_lane, planet, edge))
        free = {
            way for way in self._lanes.toward[planet] if not board.are_apart(state, planet, board.beside(planet, way))
        }
        axes = [way for way in (UP, RIGHT) if way in free and opposite(way) in free]
        if len(axes) == 1:
            pair = sorted(board.beside(planet, way) for way in (axes[0], opposite(axes[0])))
            facts = [has(board.owner[cell], galaxy) for cell in pair]
            yield from concluding(state, facts, partial(self._argue_pair, galaxy, pair))

    def _argue_no_lane(self, planet: int, near: int, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board

        def account(shown: Sequence[Fact]) -> Account:
            subject, other = board.place(planet), lettered(board, [near], BLOCKER)
            no_lane = self._lanes.at(map(variable_of, shown), TARGET).called("no lane")
            reason = Clause(other, "not be", "in the galaxy of", subject)
            return Account(subject, [reason], Clause(no_lane, "go", "there from it"))

        return Argument(Grounds(board.cite_apart(state, planet, near), rules=[board.end_rule[planet]]), account)

    def _argue_lane(self, planet: int, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        board = self._board

        def account(_: Sequence[Fact]) -> Account:
            subject, near = board.place(planet), board.grid.at([self._lanes.across(edge, planet)], TARGET)
            lane = Clause(self._lanes.at([edge], PATTERN).called("a lane"), "go", "from", subject, "to", near)
            return Account(subject, [lane], Clause(near.called("that"), "be", "in its galaxy"))

        return Argument(Grounds([lacks(edge, EMPTY)], rules=[board.end_rule[planet]]), account)

    def _argue_pair(self, galaxy: int, pair: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        board, planet = self._board, self._board.planets[galaxy]
        lost = [near for near in board.grid.neighbours(planet) if board.are_apart(state, planet, near)]
        rules = [board.end_rule[planet], self._owners.centres.symmetry(galaxy)]
        grounds = Grounds(board.cite_apart(state, planet, *lost), rules=rules) + board.cite_number(planet)

        def account(_: Sequence[Fact]) -> Account:
            subject = board.place(planet)
            only = Phrase(marks_of(grounds, BLOCKER, "only"), board.grid.at(pair, TARGET))
            reason = Phrase(subject, "needs a cell beside it, and", Clause(only, "can mirror", "each other"))
            return Account(subject, [reason], Clause("it", "take", "both"))

        return Argument(grounds, account)


class Corridor(_OnHighways):
    """Every cell is on a highway that runs home within its galaxy, so shut borders count as walls."""

    def _graph(self, state: State, room: int, planet: int, without: int | None = None) -> Graph:
        """The borders within the room that could have a lane."""
        centres = self._owners.centres
        graph: list[list[tuple[int, int]]] = [[] for _ in self._board.grid.cells]
        for cell in centres.cells(room | centres.bit[planet]):
            for edge, other in self._lanes.around[cell]:
                if room & centres.bit[other] and state.placed[edge] != EMPTY and edge != without:
                    graph[cell].append((edge, other))
        return graph

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres, owner = self._owners.claims(state), self._owners.centres, self._board.owner
        for galaxy, planet in enumerate(self._board.planets):
            room = claims.reach(galaxy)
            graph = self._graph(state, room, planet)
            area = reach(graph, planet, state.placed, ())
            for cell in centres.cells(room & ~centres.set_of(area)):
                yield from concluding(state, [lacks(owner[cell], galaxy)], partial(self._argue, galaxy, cell, None))
            doors = set(cut_edges(graph, state.placed, ()))
            for door in dict.fromkeys(edge for cell in area for edge, _ in graph[cell] if edge in doors):
                facts = [lacks(door, EMPTY), *(has(owner[end], galaxy) for end in self._lanes.ends[door])]
                if not any(map(state.is_news, facts)):
                    continue
                near_side = reach(self._graph(state, room, planet, door), planet, state.placed, ())
                if lost := centres.set_of(area) & claims.held[galaxy] & ~centres.set_of(near_side):
                    argue = partial(self._argue, galaxy, centres.cell(lost), door)
                    yield from concluding(
                        state, facts, argue, Load(length=min(len(near_side), len(area) - len(near_side)))
                    )

    def _fence(self, own: Galaxy, cell: int, door: int | None, state: State) -> tuple[Grounds, Words | None]:
        """Why no way leads from the cell to the planet, but by the door. The smaller side is cited."""
        graph = self._graph(state, own.room, own.anchor, door)
        side = min((reach(graph, start, state.placed, ()) for start in (cell, own.anchor)), key=len)
        parts, barred = [], 0
        for border in self._board.rim(side):
            if state.placed[border.edge] == EMPTY and own.room & own.sets.bit[border.outer]:
                parts.append(Grounds([has(border.edge, EMPTY)]))
            elif border.edge != door:
                parts.append(own.why_out(border.outer))
                barred |= own.sets.bit[border.outer]
        return Grounds.of(parts), own.unseen(barred)

    def _argue(self, galaxy: int, cell: int, door: int | None, state: State, wanted: Sequence[Fact]) -> Argument:
        board, planet, own = self._board, self._board.planets[galaxy], Galaxy(self._owners, state, galaxy)
        fence, unseen = self._fence(own, cell, door, state)
        held = Grounds() if door is None else own.why_held(own.sets.bit[cell])

        def account(shown: Sequence[Fact]) -> Account:
            start, within = lettered(board, [cell], PATTERN), marks_of(fence, BLOCKER, "within its galaxy")
            home = Phrase("from", start, "home to", board.place(planet), within)
            since = Phrase(", since", unseen) if unseen else None
            if door is None:
                return Account(start, [Clause("no highway", "can get", home, since)], self._owners.stating(shown))
            border = self._lanes.at([door], TARGET)
            results: list[Words] = []
            if any(variable_of(fact) == door for fact in shown):
                results.append(Clause(border.called("that border"), "have", "a lane"))
            if joining := [fact for fact in shown if variable_of(fact) != door]:
                results.append(self._owners.stating(joining))
            return Account(start, [Clause(Phrase("every way", home), "use", border, since)], Series(results))

        return Argument(fence + held + Grounds(rules=[board.galaxy_rule[planet], board.no_return]), account)


class StayConnected(_OnHighways):
    """Lanes between two galaxies can't use up all that their joined-up group has left. Here a moon is a galaxy too."""

    def __init__(self, highways: Highways, network: ConnectedNetwork) -> None:
        super().__init__(highways)
        self._rule = network.rule
        self._homes = [core for (core,) in self._owners.centres.cores]

    def _borders(self, state: State) -> Graph:
        """For each galaxy, the borders that are known to lead to another."""
        graph: list[list[tuple[int, int]]] = [[] for _ in self._homes]
        for edge, ends in self._lanes.ends.items():
            one, other = (state.placed[self._board.owner[end]] for end in ends)
            if OPEN not in (one, other) and one != other:
                graph[one].append((edge, other))
                graph[other].append((edge, one))
        return graph

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        graph, homes = self._borders(state), self._homes
        drawn = [LEAST[mask] if variable in self._lanes.ends else 0 for variable, mask in enumerate(state.candidates)]
        needs = [
            self._board.numbers[home] - sum(drawn[edge] for edge, _ in borders)
            for home, borders in zip(homes, graph, strict=True)
        ]
        for one, borders in enumerate(graph):
            for edge, other in borders:
                finishing = drawn[edge] + needs[one]
                if one > other or not 0 < needs[one] == needs[other] or not state.candidates[edge] >> finishing & 1:
                    continue
                group = {galaxy for start in (one, other) for galaxy in reach(graph, start, drawn, (0,))}
                if len(group) < len(homes) and all(needs[galaxy] == 0 for galaxy in group - {one, other}):
                    used = [edge, *(e for galaxy in group for e, _ in graph[galaxy] if drawn[e])]
                    argue = partial(self._argue, sorted(homes[galaxy] for galaxy in group), used)
                    yield from concluding(state, [lacks(edge, finishing)], argue, Load(length=len(group)))

    def _group(self, ends: Sequence[int]) -> Series:
        board = self._board
        planets = [board.place(end) for end in ends if end not in board.moons]
        moons = [end for end in ends if end in board.moons]
        if len(moons) <= 1:
            return Series([*planets, *map(board.place, moons)])
        return Series([*planets, Place(f"{counted(len(moons), 'moon')}", CLUE, tuple(moons))])

    def _argue(self, ends: list[int], edges: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        board, edge, lanes = self._board, variable_of(wanted[0]), value_of(wanted[0])
        premises = pencilled(state, edges, [-1 << LEAST[state.candidates[used]] for used in edges])
        premises += board.cite_owners([cell for used in edges for cell in self._lanes.ends[used]], state.placed)
        grounds = Grounds(premises, rules=[self._rule]) + Grounds.of(map(board.cite_highways_of, ends))

        def account(shown: Sequence[Fact]) -> Account:
            border = self._lanes.at([edge], CASE)
            move = replace(border, name=f"{counted(lanes, 'lane')} on {border.name}", supposed=(has(edge, lanes),))
            rest = marks_of(grounds, PATTERN, "cutting them off from the rest")
            reason = Phrase(move, "would use up the last highways of", self._group(ends), ",", rest)
            subject = Place(f"the network round {board.place(ends[0]).name}", CLUE, tuple(ends))
            return Account(subject, [reason], lanes_found(board, shown))

        return Argument(grounds, account)
