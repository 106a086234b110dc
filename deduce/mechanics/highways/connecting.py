"""Lanes that must be there to keep things joined up: a cell with its planet, and the planets with one another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.bridges import LEAST
from deduce.board.edges import EMPTY
from deduce.board.graphs import Graph, cut_edges, reach
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.findings import concluding
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, CASE, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.highways.linking import OnHighways
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.highways.words import lanes_found, lettered
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.citing import marks_of, pencilled


class Corridor(OnHighways):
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
                    load = Load(length=min(len(near_side), len(area) - len(near_side)))
                    yield from concluding(state, facts, argue, load)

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


class StayConnected(OnHighways):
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
                would_finish_both = 0 < needs[one] == needs[other] and state.candidates[edge] >> finishing & 1
                if one > other or not would_finish_both:
                    continue
                group = {galaxy for start in (one, other) for galaxy in reach(graph, start, drawn, (0,))}
                if len(group) < len(homes) and all(needs[galaxy] == 0 for galaxy in group - {one, other}):
                    used = [edge, *(border for galaxy in group for border, _ in graph[galaxy] if drawn[border])]
                    argue = partial(self._argue, sorted(homes[galaxy] for galaxy in group), used)
                    yield from concluding(state, [lacks(edge, finishing)], argue, Load(length=len(group)))

    def _group(self, ends: Sequence[int]) -> Series:
        board = self._board
        planets = [board.place(end) for end in ends if end not in board.moons]
        moons = [end for end in ends if end in board.moons]
        if len(moons) <= 1:
            return Series([*planets, *map(board.place, moons)])
        return Series([*planets, Place(counted(len(moons), "moon"), CLUE, tuple(moons))])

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
