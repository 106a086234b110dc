"""Where the lanes and the galaxies settle each other: at belts, at planets, and on the way home."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.bridges import LEAST
from deduce.board.edges import EMPTY
from deduce.board.graphs import cut_edges, reach
from deduce.board.grid import DIRECTIONS, opposite
from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact, has, lacks, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.galaxies.galaxy import Galaxy
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.highways.words import lane_results
from deduce.reasoning.citing import pencilled


def _plainly(
    text: str, premises: Sequence[Fact], clues: Sequence[str], nodes: Sequence[int], state: State, _: Sequence[Fact]
) -> OldArgument:
    return OldArgument(lambda _: OldWords(sentence(text)), premises, clues, nodes=nodes)


class _OnHighways(Technique):
    def __init__(self, highways: Highways) -> None:
        self._roads = highways.roads
        self._lanes = highways.roads.lanes
        self._owners = highways.roads.owners
        self._belts = highways.belts

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]


class ClosedRoad(_OnHighways):
    def __init__(self, highways: Highways) -> None:
        super().__init__(highways)
        ends, numbers = self._lanes.ends, self._roads.numbers
        self._edges = [edge for edge in ends if edge in self._belts or all(end in numbers for end in ends[edge])]

    def units(self) -> Sequence[Sequence[int]]:
        return [[edge] for edge in self._edges]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return concluding(state, [has(self._edges[unit], EMPTY)], partial(self._argue, self._edges[unit]))

    def _argue(self, edge: int, state: State, _: Sequence[Fact]) -> OldArgument:
        place, is_belt = self._lanes.place(edge), edge in self._belts
        text = (
            f"a belt shuts {place}"
            if is_belt
            else f"a highway needs a plain cell between its ends, so {place} has no lane"
        )
        words = OldWords(sentence(text), "", f"{'Belts shut {} too' if is_belt else 'Nor has {}'}.", place)
        return OldArgument(lambda _: words, (), [self._belts[edge]] if is_belt else ())


class BeltBorder(_OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        return [[self._owners.variables[end] for end in self._lanes.ends[belt]] for belt in self._belts]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        belt, clue = [*self._belts.items()][unit]
        for known, other in (self._lanes.ends[belt], self._lanes.ends[belt][::-1]):
            if (galaxy := state.placed[self._owners.variables[known]]) in self._owners.centres.galaxies:
                fact = lacks(self._owners.variables[other], galaxy)
                text = f"a belt parts {self._lanes.pair_name(belt)}, so {self._owners.old_stating(fact)}"
                yield from concluding(
                    state, [fact], partial(_plainly, text, self._roads.cite_owners([known], state.placed), [clue], [])
                )


class LaunchPad(_OnHighways):
    def units(self) -> Sequence[Sequence[int]]:
        around = self._lanes.around
        return [
            [v for edge, near in around[p] for v in (edge, self._owners.variables[near])] for p in self._roads.planets
        ]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, planet, name = self._roads, self._roads.planets[unit], self._lanes.name(self._roads.planets[unit])
        shut: list[Fact] = []
        for edge, near in self._lanes.around[planet]:
            if roads.are_apart(state, planet, near):
                shut += (apart := roads.cite_apart(state, planet, near))
                text = f"{roads.name(near)} ~isn't in the galaxy of {name}, so no lane ~goes there from it"
                yield from concluding(state, [has(edge, EMPTY)], partial(_plainly, text, apart, [], []))
            elif LEAST[state.candidates[edge]]:
                text = f"a lane ~goes from {name} to {roads.name(near)}, so that ~is in its galaxy"
                yield from concluding(
                    state,
                    [has(self._owners.variables[near], unit)],
                    partial(_plainly, text, [lacks(edge, EMPTY)], [], []),
                )
        cells = [roads.grid.neighbour(planet, way) for way in DIRECTIONS]
        free = [None if cell is None or roads.are_apart(state, planet, cell) else cell for cell in cells]
        pairs = [pair for way in DIRECTIONS[:2] if None not in (pair := (free[way], free[opposite(way)]))]
        if len(pairs) == 1:
            taken = sorted(cell for cell in pairs[0] if cell is not None)
            text = (
                f"{name} needs a cell beside it, and only {listing(map(roads.name, taken))} ~can mirror each other, "
                "so it ~takes both"
            )
            facts = [has(self._owners.variables[cell], unit) for cell in taken]
            yield from concluding(state, facts, partial(_plainly, text, shut, roads.clue(planet), taken))


class Corridor(_OnHighways):
    """Every cell is on a highway that runs home within its galaxy, so shut borders count as walls."""

    def _area(self, state: State, galaxy: int, allowed: int, start: int, shut: int | None = None) -> list[int]:
        found, seen, bit = [start], {start}, self._owners.centres.bit
        for cell in found:
            for edge, other in self._lanes.around[cell]:
                if other not in seen and allowed & bit[other] and state.placed[edge] != EMPTY and edge != shut:
                    seen.add(other)
                    found.append(other)
        return found

    def _doors(self, state: State, area: Sequence[int]) -> list[int]:
        """The borders without which the area falls apart, nearest its start first."""
        index = {cell: at for at, cell in enumerate(area)}
        graph = [[(e, index[other]) for e, other in self._lanes.around[cell] if other in index] for cell in area]
        doors = set(cut_edges(graph, state.placed, (EMPTY,)))
        return [*dict.fromkeys(edge for ways in graph for edge, _ in ways if edge in doors)]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        claims, centres = self._owners.claims(state), self._owners.centres
        for galaxy, planet in enumerate(self._roads.planets):
            area = self._area(state, galaxy, allowed := claims.reach(galaxy), planet)
            for cell in centres.cells(allowed & ~centres.set_of(area)):
                yield from concluding(
                    state, [lacks(self._owners.variables[cell], galaxy)], partial(self._argue, galaxy, cell, None)
                )
            for edge in self._doors(state, area):
                facts = [
                    lacks(edge, EMPTY),
                    *(has(self._owners.variables[end], galaxy) for end in self._lanes.ends[edge]),
                ]
                if any(map(state.is_news, facts)):
                    lost = (
                        centres.set_of(area)
                        & claims.held[galaxy]
                        & ~centres.set_of(self._area(state, galaxy, allowed, planet, edge))
                    )
                    if lost:
                        yield from concluding(state, facts, partial(self._argue, galaxy, centres.cells(lost)[0], edge))

    def _argue(self, galaxy: int, cell: int, door: int | None, state: State, wanted: Sequence[Fact]) -> OldArgument:
        roads, claims = self._roads, self._owners.claims(state)
        own, allowed, shut = Galaxy(self._owners, state, galaxy), claims.allowed(galaxy), list[Fact]()
        sides = [self._area(state, galaxy, allowed, start, door) for start in (cell, roads.planets[galaxy])]
        area = min(sides, key=len)
        for edge, _, other in roads.rim(area):
            if not allowed & self._owners.centres.bit[other]:
                shut += own.why_out(other).premises
            elif edge != door:
                shut.append(has(edge, EMPTY))
        if door is not None:
            shut += own.why_held(own.sets.bit[cell]).premises
        home = f"from {roads.name(cell)} home to {self._lanes.name(roads.planets[galaxy])} within its galaxy"

        def words(shown: Sequence[Fact]) -> OldWords:
            if door is None:
                return OldWords(sentence(f"no highway ~can get {home}, so {self._owners.old_stating(shown[0])}"))
            results = (
                "it ~has a lane" if variable_of(fact) == door else self._owners.old_stating(fact) for fact in shown
            )
            return OldWords(sentence(f"every way {home} ~uses {self._lanes.place(door)}, so {listing(results)}"))

        return OldArgument(
            words,
            shut,
            nodes=[cell, roads.planets[galaxy], *(self._lanes.ends[door] if door is not None else ())],
        )


class StayConnected(_OnHighways):
    """Lanes between two galaxies can't use up all that their joined-up group has left."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, owner = self._roads, state.placed[self._owners.variables.start : self._owners.variables.stop]
        homes = [self._owners.centres.cores[galaxy][0] for galaxy in range(len(roads.numbers))]
        graph: list[list[tuple[int, int]]] = [[] for _ in homes]
        for edge, (one, other) in self._lanes.ends.items():
            if OPEN != owner[one] != owner[other] != OPEN:
                graph[owner[one]].append((edge, owner[other]))
                graph[owner[other]].append((edge, owner[one]))
        least = [LEAST[mask] if variable in self._lanes.ends else 0 for variable, mask in enumerate(state.candidates)]
        needs = [
            roads.numbers[home] - sum(least[edge] for edge, _ in edges)
            for home, edges in zip(homes, graph, strict=True)
        ]
        for one, edges in enumerate(graph):
            for edge, other in edges:
                if (
                    one < other
                    and 0 < needs[one] == needs[other]
                    and state.candidates[edge] >> least[edge] + needs[one] & 1
                ):
                    group = {galaxy for start in (one, other) for galaxy in reach(graph, start, least, (0,))}
                    if len(group) < len(homes) and all(needs[galaxy] == 0 for galaxy in group - {one, other}):
                        used = [edge, *(e for galaxy in group for e, _ in graph[galaxy] if least[e])]
                        argue = partial(self._argue, sorted(homes[galaxy] for galaxy in group), used)
                        yield from concluding(state, [lacks(edge, least[edge] + needs[one])], argue)

    def _argue(self, ends: list[int], edges: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        roads = self._roads
        premises = pencilled(state, edges, [-1 << LEAST[state.candidates[edge]] for edge in edges])
        premises += roads.cite_owners([cell for edge in edges for cell in self._lanes.ends[edge]], state.placed)
        move = lane_results(roads, [has(edges[0], value_of(wanted[0]))])
        text = (
            f"{move} would finish {listing(map(self._lanes.name, ends))} and cut them off, "
            f"which ~leaves {lane_results(roads, wanted)}"
        )
        return _plainly(text, premises, [clue for end in ends for clue in roads.clue(end)], ends, state, wanted)
