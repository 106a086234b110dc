"""Galaxy tour: list the few ways to lay a planet's highways over all its galaxy, and keep what they share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS, opposite
from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES, count, counted, listing
from deduce.engine.facts import Fact, has
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, Clause, Phrase, Place, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.tiles import Port, Tile, facing, tiles_with
from deduce.mechanics.highways.traffic import fitting
from deduce.mechanics.highways.words import NO_LANE, new_lanes
from deduce.reasoning.cases import Cases, Marks, implies
from deduce.reasoning.citing import fewest_marks, pencilled
from deduce.reasoning.reach import marks_of

_MOST_TRIED = 2000

# A highway's cells, from the one after the planet as far as the galaxy's edge.
_Path = tuple[int, ...]


class _Galaxy(NamedTuple):
    """One that is finished. `edges` are the borders of its plain cells."""

    planet: int
    cells: tuple[int, ...]
    edges: tuple[int, ...]


class _Tour(NamedTuple):
    """`masks` has the lanes that each border could then have."""

    paths: tuple[_Path, ...]
    masks: dict[int, int]


class _Option(NamedTuple):
    """A tile that stands for all that look the same from within the galaxy, with the lanes that their sides have."""

    tile: Tile
    masks: list[int]


class _TooManyError(Exception):
    pass


@cache
def _options(masks: tuple[int, ...], outside: int) -> list[_Option]:
    found: dict[frozenset[frozenset[Port]], _Option] = {}
    for tile in tiles_with(fitting(masks, outside)):
        inner = frozenset(frozenset(port for port in strand if not outside >> port.side & 1) for strand in tile.strands)
        if all(inner):
            option = found.setdefault(inner, _Option(tile, [0] * len(DIRECTIONS)))
            for way in DIRECTIONS:
                option.masks[way] |= 1 << tile.lanes[way]
    return [*found.values()]


class _TourSearch:
    """Chooses a tile for each cell, working out from the planet."""

    def __init__(self, board: HighwayBoard, galaxy: _Galaxy, masks: Mapping[int, int]) -> None:
        self._board = board
        self._planet = galaxy.planet
        self._order = [galaxy.planet]
        for cell in self._order:
            near = board.grid.neighbours(cell)
            self._order += [other for other in near if other in galaxy.cells and other not in self._order]
        known = dict.fromkeys(board.lanes.edges_at(galaxy.planet), NO_LANE) | dict(masks)
        self._outside, self._options = {}, {}
        for cell in galaxy.cells:
            ways_out = (way for way in DIRECTIONS if board.grid.neighbour(cell, way) not in galaxy.cells)
            self._outside[cell] = sum(1 << way for way in ways_out)
            self._options[cell] = _options(board.side_masks(cell, known), self._outside[cell])
        self._chosen: dict[int, _Option] = {}
        self._tried = 0
        self._tours: dict[tuple[_Path, ...], _Tour] = {}

    def tours(self) -> list[_Tour] | None:
        """None if they are too many, or too hard to find."""
        number = self._board.numbers[self._planet]
        try:
            self._lay(1, number, number)
        except _TooManyError:
            return None
        return [*self._tours.values()] if len(self._tours) <= MOST_CASES else None

    def _lay(self, index: int, starts: int, exits: int) -> None:
        """So many highways have still to leave the planet, and the galaxy."""
        self._tried += 1
        if self._tried > _MOST_TRIED or len(self._tours) > MOST_CASES:
            raise _TooManyError
        if index == len(self._order):
            if not starts and not exits:
                self._record()
            return
        cell = self._order[index]
        near = {way: self._board.beside(cell, way) for way in self._board.lanes.toward[cell]}
        fixed = {way: self._lanes_of(other)[opposite(way)] for way, other in near.items() if other in self._chosen}
        for option in self._options[cell]:
            lanes = option.tile.lanes
            if all(lanes[way] == number for way, number in fixed.items()):
                leaving = sum(lanes[way] for way in DIRECTIONS if self._outside[cell] >> way & 1)
                starting = sum(lanes[way] for way, other in near.items() if other == self._planet)
                if leaving <= exits and starting <= starts:
                    self._chosen[cell] = option
                    self._lay(index + 1, starts - starting, exits - leaving)
                    del self._chosen[cell]

    def _lanes_of(self, cell: int) -> tuple[int, ...]:
        return self._chosen[cell].tile.lanes

    def _path(self, cell: int, port: Port) -> _Path | None:
        """From where a highway comes in. None if it meets itself."""
        path = []
        while cell in self._chosen:
            path.append(cell)
            tile = self._chosen[cell].tile
            port = tile.across(port)
            cell, port = self._board.beside(cell, port.side), facing(port, tile.lanes[port.side])
        return None if cell == self._planet or len(set(path)) < len(path) else tuple(path)

    def _record(self) -> None:
        board, paths = self._board, []
        for way in board.lanes.toward[self._planet]:
            first, side = board.beside(self._planet, way), opposite(way)
            if first not in self._chosen:
                continue
            for lane in range(self._lanes_of(first)[side]):
                if (path := self._path(first, Port(side, lane))) is None:
                    return
                paths.append(path)
        # A strand that is on no path would be part of a loop.
        if sum(map(len, paths)) == sum(len(option.tile.strands) for option in self._chosen.values()):
            key = tuple(sorted(paths))
            masks = self._tours.setdefault(key, _Tour(key, {})).masks
            for cell, option in self._chosen.items():
                for way, edge in board.lanes.toward[cell].items():
                    masks[edge] = masks.get(edge, 0) | option.masks[way]


class _Tours(Cases[_Tour]):
    """`masks` has as much of each border's marks as the tours were listed from."""

    def __init__(
        self, state: State, board: HighwayBoard, galaxy: _Galaxy, masks: Sequence[int], tours: Sequence[_Tour]
    ) -> None:
        super().__init__(state, tours)
        self._board = board
        self._galaxy = galaxy
        self._masks = masks

    def subject(self) -> Place:
        planet, number = self._board.place(self._galaxy.planet), self._board.numbers[self._galaxy.planet]
        highways = "highway" if number == 1 else counted(number, "highway")
        return planet.called(f"the {highways} of {planet.name}", is_plural=number > 1)

    def _lanes(self) -> Grounds:
        return Grounds(pencilled(self.state, self._galaxy.edges, self._masks))

    def _outline(self) -> Grounds:
        board, cells = self._board, self._galaxy.cells
        apart = (fact for rim in board.rim(cells) for fact in board.cite_apart(self.state, rim.inner, rim.outer))
        return Grounds([*board.cite_owners(cells, self.state.placed), *apart])

    def grounds(self, wanted: Sequence[Fact]) -> Grounds:
        rules = self._board.cite_highways_of(self._galaxy.planet) + Grounds(rules=[self._board.no_return])
        return self._outline() + self._lanes() + rules

    def marks(self, case: _Tour) -> Marks:
        return {edge: case.masks[edge] for edge in self._galaxy.edges}

    def opening(self) -> list[Words]:
        galaxy = Place("its galaxy", PATTERN, self._galaxy.cells, marks_of(self._outline(), PATTERN).variables)
        aim = Clause(self.subject(), "must visit", "every cell of", galaxy, "and then leave it")
        ways = {0: "no way", 1: "only one way"}.get(len(self.cases), f"{count(len(self.cases))} ways")
        return [aim, Clause(self.subject(), "have", marks_of(self._lanes(), BLOCKER, ways), "to do that")]

    def doing(self, cases: Sequence[_Tour]) -> Words:
        first, *others = map(self._tour_place, cases)
        return Phrase("go", first, *(Phrase("; or", other) for other in others))

    def _tour_place(self, tour: _Tour) -> Place:
        """Such as "up-left and down twice (way 2)"."""
        lanes, planet = self._board.lanes, self._galaxy.planet
        names, used = [], Counter[int]()
        for path, times in Counter(tour.paths).items():
            moves = []
            for cell, onward in pairwise((planet, *path)):
                edge = lanes.edge_at[lanes.grid.midpoint(cell, onward)]
                used[edge] += times
                moves.append(DIRECTION_NAMES[lanes.direction(cell, edge)])
            names.append("-".join(moves) + (" twice" if times > 1 else ""))
        place = Place(listing(names), CASE, supposed=tuple(has(edge, number) for edge, number in used.items()))
        if len(self.cases) == 1:
            return place
        # Galaxies have the letters, so ways are numbered.
        number = self.cases.index(tour) + 1
        return replace(place, letter=str(number), aside=f"way {number}")

    def result(self, shown: Sequence[Fact]) -> Words:
        return Clause("there", "must be", new_lanes(self._board, shown))


class GalaxyTour(Technique):
    def __init__(self, board: HighwayBoard) -> None:
        self._board = board
        self._tours = lru_cache(maxsize=20_000)(self._search)

    def units(self) -> Sequence[None]:
        return [None]

    def _search(self, galaxy: _Galaxy, masks: tuple[int, ...]) -> list[_Tour] | None:
        return _TourSearch(self._board, galaxy, dict(zip(galaxy.edges, masks, strict=True))).tours()

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, claims = self._board, self._board.owners.claims(state)
        for index, planet in enumerate(board.planets):
            cells = tuple(board.owners.centres.cells(claims.held[index]))
            edges = dict.fromkeys(edge for cell in cells if cell != planet for edge, _ in board.lanes.around[cell])
            masks = tuple(state.candidates[edge] for edge in edges)
            if all(mask.bit_count() == 1 for mask in masks) or claims.detached(index):
                continue
            if not all(board.are_apart(state, border.inner, border.outer) for border in board.rim(cells)):
                continue
            galaxy = _Galaxy(planet, cells, tuple(edges))
            if (tours := self._tours(galaxy, masks)) is not None:
                for facts in _Tours(state, board, galaxy, masks, tours).deductions():
                    yield Finding(facts, partial(self._argue, galaxy, len(tours)))

    def _argue(self, galaxy: _Galaxy, most: int, state: State, wanted: Sequence[Fact]) -> Argument:
        """It cites the fewest marks that leave no more tours, and the same conclusions."""

        def holds(masks: Sequence[int]) -> bool:
            tours = self._tours(galaxy, tuple(masks))
            return tours is not None and len(tours) <= most and all(implies(tour.masks, wanted) for tour in tours)

        masks = fewest_marks(state, galaxy.edges, holds)
        return _Tours(state, self._board, galaxy, masks, self._tours(galaxy, tuple(masks)) or []).argument(wanted)
