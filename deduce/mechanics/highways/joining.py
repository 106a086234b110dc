"""How the lanes of one cell are joined up: in a kiss, and so that no highway goes wrong."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from operator import or_

from deduce.board.grid import DIRECTION_NAMES
from deduce.engine.english import count, listing, sentence, sentences
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.old_findings import concluding
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.highways.roads import Stretch
from deduce.mechanics.highways.tiles import NO_KISS, TILES, Tile
from deduce.mechanics.highways.traffic import Law, OnPlainCells, fitting
from deduce.mechanics.highways.words import lane_results, narrowing
from deduce.reasoning.citing import pencilled


class Kissing(OnPlainCells):
    """Settles how the highways bend in a cell that has one lane on each side."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, cell = self._roads, self._roads.plain[unit]
        if (kiss := roads.kisses.in_cell.get(cell)) is None or state.placed[kiss] != OPEN:
            return
        edges = roads.lanes.edges_at(cell)
        if uneven := [lacks(edge, 1) for edge in edges if not state.candidates[edge] >> 1 & 1]:
            yield from concluding(
                state, [has(kiss, NO_KISS)], partial(self._argue, "~hasn't one lane on each side", uneven[:1])
            )
        elif all(state.placed[edge] == 1 for edge in edges):
            ones, outside = [has(edge, 1) for edge in edges], self._outside(cell, state)
            for bend in (bend for bend in (1, 2) if state.candidates[kiss] >> bend & 1):
                for (one, _), (other, _) in TILES[(1, 1, 1, 1), bend].strands:
                    if outside >> one & outside >> other & 1:
                        beyond = [roads.grid.neighbour(cell, way) or 0 for way in (one, other)]
                        apart = [fact for near in beyond for fact in roads.cite_apart(state, cell, near)]
                        reason = (
                            "~has one lane on each side. "
                            f"A highway from {' to '.join(map(roads.name, beyond))} would only cut through its galaxy"
                        )
                        yield from concluding(state, [has(kiss, 3 - bend)], partial(self._argue, reason, ones + apart))
            yield from concluding(
                state,
                [lacks(kiss, NO_KISS)],
                partial(self._argue, "~has one lane on each side, and highways can't cross", ones),
            )

    def _argue(self, reason: str, premises: list[Fact], state: State, wanted: Sequence[Fact]) -> OldArgument:
        name = self._roads.name(*self._roads.kisses.cells(variable_of(wanted[0])))
        return OldArgument(
            lambda _: OldWords(sentence(f"{name} {reason}, so {state.model.old_stating(wanted[0])}")), premises
        )


class NoWayBack(OnPlainCells):
    """Tries each of a cell's last few tiles against the highways that it would link up."""

    _MOST_TRIED = 4

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads = self._roads
        for cell in roads.plain:
            counts = fitting(self._masks(cell, state.candidates), self._outside(cell, state), Law.ALL)
            if 0 < len(counts) <= self._MOST_TRIED and not roads.tile(cell, state.placed):
                tiles = [tile for lanes in counts for kiss in range(3) if (tile := TILES.get((lanes, kiss)))]
                faults = {
                    t: next((s for s in roads.stretches(cell, t, state.placed) if roads.fault(s, state.placed)), None)
                    for t in tiles
                }
                sound, argue = [tile for tile in tiles if not faults[tile]], partial(self._argue, cell, faults)
                if not sound:
                    yield Finding((), argue)
                elif len(sound) < len(tiles):
                    kept = {
                        edge: reduce(or_, (1 << t.lanes[way] for t in sound))
                        for way, edge in roads.lanes.toward[cell].items()
                    }
                    facts = [fact for edge, mask in kept.items() for fact in narrowing(state, edge, mask)]
                    kisses = (
                        [has(roads.kisses.in_cell[cell], sound[0].kiss)] if len(sound) == 1 and sound[0].kiss else []
                    )
                    yield from concluding(state, facts + kisses, argue)

    def _argue(self, cell: int, faults: dict[Tile, Stretch | None], state: State, _: Sequence[Fact]) -> OldArgument:
        roads, edges, values = self._roads, self._roads.lanes.edges_at(cell), state.placed
        premises = pencilled(state, edges, [state.candidates[edge] for edge in edges])
        beyond = [roads.grid.neighbour(cell, way) or 0 for way in bits(self._outside(cell, state))]
        premises += [fact for other in beyond for fact in roads.cite_apart(state, cell, other)]
        lines, nodes = (
            [f"there ~are {count(len(faults))} ways through {roads.name(cell)}" if len(faults) > 1 else ""],
            [cell],
        )
        for tile, stretch in faults.items():
            if stretch:
                outcome, shown_by = roads.fault(stretch, values) or ("", [])
                premises += [f for c in stretch.cells for f in roads.cite_tile(c, values)] + roads.cite_owners(
                    shown_by, values
                )
                joins = listing(
                    f"{DIRECTION_NAMES[one]} to {DIRECTION_NAMES[other]}" for (one, _), (other, _) in tile.strands
                )
                lines.append(f"if {roads.name(cell)} joined {joins}, a highway would {outcome}")
                nodes += stretch.cells

        def words(shown: Sequence[Fact]) -> OldWords:
            marks = [fact for fact in shown if variable_of(fact) in edges]
            results = [f"it ~must have {lane_results(roads, marks, cell)}"] * bool(marks)
            results += [state.model.old_stating(fact) for fact in shown if fact not in marks]
            return OldWords(sentences(*lines, f"so {listing(results) or 'no way ~is left'}"))

        return OldArgument(words, premises, nodes=nodes)
