"""Galaxy tour: list the few ways to lay a planet's highways over all its galaxy, and keep what they share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial

from deduce.board.grid import DIRECTIONS
from deduce.engine.english import MOST_CASES, count, counted, listing, sentences
from deduce.engine.facts import Fact, union
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.highways.roads import Roads
from deduce.mechanics.highways.tiles import TILES, Port, Tile, facing
from deduce.mechanics.highways.traffic import Law, fitting
from deduce.mechanics.highways.words import follows, lane_results, narrowing
from deduce.reasoning.citing import fewest_marks, pencilled

_MOST_TRIED = 2000

# The highways as far as the galaxy's edge, each from the planet; with the lanes that each border could then have.
Tours = dict[tuple[tuple[int, ...], ...], dict[int, int]]


class _TooManyError(Exception):
    pass


@cache
def _wirings(masks: tuple[int, ...], outside: int) -> list[tuple[Tile, list[int]]]:
    """A tile for each way that a cell can look from within its galaxy, with the lanes that go with it."""
    found: dict[frozenset[frozenset[Port]], tuple[Tile, list[int]]] = {}
    for tile in (
        tile for lanes in fitting(masks, outside, Law.ALL) for kiss in range(3) if (tile := TILES.get((lanes, kiss)))
    ):
        inner = frozenset(frozenset(port for port in strand if not outside >> port[0] & 1) for strand in tile.strands)
        if all(inner):
            _, kept = found.setdefault(inner, (tile, [0] * 4))
            kept[:] = [mask | 1 << lanes for mask, lanes in zip(kept, tile.lanes, strict=True)]
    return [*found.values()]


class _Tourer:
    def __init__(self, roads: Roads, planet: int, cells: Sequence[int], masks: Mapping[int, int]) -> None:
        self._roads, self._planet, self._members = roads, planet, set(cells)
        self._order = [planet]
        for cell in self._order:
            self._order += [
                other for other in roads.grid.neighbours(cell) if other in cells and other not in self._order
            ]
        self._outside = {
            c: sum(1 << way for way in DIRECTIONS if roads.grid.neighbour(c, way) not in self._members) for c in cells
        }
        self._options = {
            c: _wirings(tuple(1 if e is None else masks[e] for e in roads.sides[c]), self._outside[c]) for c in cells
        }
        self._chosen: dict[int, tuple[Tile, list[int]]] = {}
        self._tried = 0
        self.tours: Tours = {}

    def lay(self, index: int, starts: int, exits: int) -> None:
        """So many highways have still to leave the planet, and the galaxy."""
        self._tried += 1
        if self._tried > _MOST_TRIED or len(self.tours) > MOST_CASES:
            raise _TooManyError
        if index == len(self._order):
            if not starts and not exits:
                self._record()
            return
        cell = self._order[index]
        near = [(way, self._roads.grid.neighbour(cell, way)) for way in DIRECTIONS]
        fixed = [
            (way, self._chosen[other][0].lanes[way ^ 2])
            for way, other in near
            if other in self._chosen and other is not None
        ]
        for option in self._options[cell]:
            lanes = option[0].lanes
            if all(lanes[way] == number for way, number in fixed):
                leaving = sum(lanes[way] for way in DIRECTIONS if self._outside[cell] >> way & 1)
                starting = sum(lanes[way] for way, other in near if other == self._planet)
                if leaving <= exits and starting <= starts:
                    self._chosen[cell] = option
                    self.lay(index + 1, starts - starting, exits - leaving)
                    del self._chosen[cell]

    def _record(self) -> None:
        roads, paths = self._roads, []
        for way in DIRECTIONS:
            first = roads.grid.neighbour(self._planet, way)
            for lane in (
                range(self._chosen[first][0].lanes[way ^ 2]) if first is not None and first in self._chosen else ()
            ):
                path, cell, port = [], first, (way ^ 2, lane)
                while cell is not None and cell in self._chosen:
                    path.append(cell)
                    tile = self._chosen[cell][0]
                    port = tile.across(port)
                    cell, port = roads.grid.neighbour(cell, port[0]), facing(port, tile.lanes[port[0]])
                if cell == self._planet or len({*path}) < len(path):
                    return
                paths.append(tuple(path))
        if sum(map(len, paths)) == sum(len(tile.strands) for tile, _ in self._chosen.values()):
            kept = self.tours.setdefault(tuple(sorted(paths)), {})
            for cell, (_, masks) in self._chosen.items():
                for way, edge in roads.lanes.toward[cell].items():
                    kept[edge] = kept.get(edge, 0) | masks[way]


class GalaxyTour(Technique):
    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._tours = lru_cache(maxsize=20_000)(self._list)

    def units(self) -> Sequence[None]:
        return [None]

    def _list(
        self, planet: int, cells: tuple[int, ...], edges: tuple[int, ...], masks: tuple[int, ...]
    ) -> Tours | None:
        roads = self._roads
        tourer = _Tourer(
            roads, planet, cells, dict.fromkeys(roads.lanes.edges_at(planet), 1) | dict(zip(edges, masks, strict=True))
        )
        try:
            tourer.lay(1, roads.numbers[planet], roads.numbers[planet])
        except _TooManyError:
            return None
        return tourer.tours if len(tourer.tours) <= MOST_CASES else None

    def _shared(self, tours: Tours, edges: Sequence[int]) -> dict[int, int]:
        return {edge: union(kept.get(edge, 0) for kept in tours.values()) for edge in edges}

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, claims = self._roads, self._roads.owners.claims(state)
        for galaxy, planet in enumerate(roads.planets):
            cells = tuple(roads.owners.centres.cells(claims.held[galaxy]))
            edges = tuple(
                dict.fromkeys(edge for cell in cells if cell != planet for edge, _ in roads.lanes.around[cell])
            )
            masks = tuple(state.candidates[edge] for edge in edges)
            if all(mask.bit_count() == 1 for mask in masks) or claims.detached(galaxy):
                continue
            if all(roads.are_apart(state, cell, other) for _, cell, other in roads.rim(cells)):
                tours, argue = self._tours(planet, cells, edges, masks), partial(self._argue, galaxy, cells, edges)
                shared = self._shared(tours, edges) if tours else {}
                if (facts := [f for edge, kept in shared.items() for f in narrowing(state, edge, kept)]) or tours == {}:
                    yield Finding(facts, argue)

    def _argue(
        self, galaxy: int, cells: tuple[int, ...], edges: tuple[int, ...], state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        roads, planet = self._roads, self._roads.planets[galaxy]
        most = len(self._tours(planet, cells, edges, tuple(state.candidates[edge] for edge in edges)) or ())

        def holds(masks: Sequence[int]) -> bool:
            tours = self._tours(planet, cells, edges, tuple(masks))
            return tours is not None and len(tours) <= most and follows(wanted, self._shared(tours, edges))

        masks = fewest_marks(state, edges, holds)
        tours, number = self._tours(planet, cells, edges, tuple(masks)) or {}, roads.numbers[planet]
        ways = (
            listing(
                f"{'two ' * (times > 1)}by {'-'.join(map(roads.name, path))}" for path, times in Counter(paths).items()
            )
            for paths in tours
        )
        aim = (
            f"the {counted(number, 'highway').removeprefix('one ')} of {roads.lanes.name(planet)} "
            "must visit every cell of its galaxy and then leave it"
        )
        found = (
            f"that ~can be done {'only one way' if len(tours) == 1 else f'in {count(len(tours))} ways'}: "
            f"{'; or '.join(ways)}"
        )

        def words(shown: Sequence[Fact]) -> OldWords:
            if not shown:
                return OldWords(sentences(f"{aim}, and the marks ~leave no way to do that"))
            return OldWords(sentences(aim, found, f"that ~gives {lane_results(roads, shown)}"))

        premises = [*roads.cite_owners(cells, state.placed), *pencilled(state, edges, masks)]
        premises += [fact for _, cell, other in roads.rim(cells) for fact in roads.cite_apart(state, cell, other)]
        return OldArgument(words, premises, roads.clue(planet), nodes=cells)
