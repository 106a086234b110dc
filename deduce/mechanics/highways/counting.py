"""Counting lanes: at a planet or moon, over a galaxy's whole boundary, and over the boundary of any area."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.bridges import DOUBLE, LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.board.graphs import cut_edges, reach
from deduce.engine.english import count, counted, listing, plural, sentence, sentences
from deduce.engine.facts import Fact, has, is_placement, lacks, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.highways.roads import Roads
from deduce.mechanics.highways.words import ANY, amounts, lane_results, narrowing
from deduce.reasoning.citing import pencilled

_LARGEST_PARITY_AREA = 14


def _at_least(lanes: int) -> int:
    return ANY & -1 << max(lanes, 0)


def _at_most(lanes: int) -> int:
    return ANY & (1 << max(lanes + 1, 0)) - 1


def _bounded(state: State, edges: Sequence[int], slack: int, is_capped: bool) -> list[Fact]:
    """No border may have more than so many over its least; or if not capped, under its most."""
    masks = ((edge, state.candidates[edge]) for edge in edges)
    kept = (
        (e, mask & (_at_most(LEAST[mask] + slack) if is_capped else _at_least(MOST[mask] - slack))) for e, mask in masks
    )
    return [fact for edge, mask in kept for fact in narrowing(state, edge, mask)]


def _bounds(state: State, edges: Sequence[int], is_capped: bool) -> dict[int, int]:
    """One end of what is known of each."""
    return {
        e: _at_least(LEAST[state.candidates[e]]) if is_capped else _at_most(MOST[state.candidates[e]]) for e in edges
    }


def _cite(state: State, masks: dict[int, int], wanted: Sequence[Fact]) -> list[Fact]:
    """A border that is settled exactly needs its other bound too."""
    own = {variable_of(fact): state.candidates[variable_of(fact)] for fact in wanted if is_placement(fact)}
    masks = masks | {edge: mask & masks.get(edge, ANY) for edge, mask in own.items()}
    return pencilled(state, [*masks], [*masks.values()])


class HashiCount(Technique):
    def __init__(self, roads: Roads) -> None:
        self._roads = roads
        self._cells = [*roads.numbers]

    def units(self) -> Sequence[Sequence[int]]:
        return [self._roads.lanes.edges_at(cell) for cell in self._cells]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        cell = self._cells[unit]
        edges, number = self._roads.lanes.edges_at(cell), self._roads.numbers[cell]
        masks = [state.candidates[edge] for edge in edges]
        for is_capped, slack in (
            (True, number - sum(LEAST[m] for m in masks)),
            (False, sum(MOST[m] for m in masks) - number),
        ):
            if slack < DOUBLE and (facts := _bounded(state, edges, slack, is_capped)):
                yield Finding(facts, partial(self._argue, cell, is_capped))

    def _argue(self, cell: int, is_capped: bool, state: State, wanted: Sequence[Fact]) -> OldArgument:
        roads, masks = self._roads, _bounds(state, self._roads.lanes.edges_at(cell), is_capped)
        shown_marks = {
            edge: state.candidates[edge] if state.placed[edge] != OPEN else mask
            for edge, mask in masks.items()
            if mask != ANY
        }
        known = amounts(roads, shown_marks, cell)
        plain = "takes only one highway" if roads.numbers[cell] == 1 else f"has only {counted(len(masks), 'side')}"
        lead = f"{roads.lanes.name(cell)} {f'~has {known}' if known else plain}"
        return OldArgument(
            lambda shown: OldWords(sentence(f"{lead}, so it ~must have {lane_results(roads, shown, cell)}")),
            _cite(state, shown_marks, wanted),
            roads.clue(cell),
            nodes=[cell],
        )


class _Gate(NamedTuple):
    """A cell of a galaxy, with its borders to the outside. A tip has only one way in, so some highway leaves there."""

    cell: int
    exits: list[int]
    is_tip: bool


class TollCount(Technique):
    """As many lanes leave a galaxy as its planet's number. With `tips`, it also bounds what leaves from each cell."""

    is_incremental = True

    def __init__(self, tips: bool, roads: Roads) -> None:
        self._roads = roads
        self._sees_tips = tips

    def units(self) -> Sequence[Sequence[int] | None]:
        return [None]

    def _gates(self, state: State, galaxy: int) -> tuple[list[_Gate], bool]:
        """And whether they are all that the galaxy can have."""
        roads, gates, is_closed = self._roads, [], True
        for cell in roads.owners.centres.cells(roads.owners.claims(state).held[galaxy]):
            exits, ways_in = [], 0
            for edge, other in roads.lanes.around[cell]:
                if not state.candidates[variable := roads.owners.variables[other]] >> galaxy & 1:
                    exits.append(edge)
                else:
                    is_closed &= state.placed[variable] == galaxy
                    ways_in += state.placed[edge] != EMPTY
            is_tip = self._sees_tips and ways_in == 1 and cell not in roads.numbers
            gates += [_Gate(cell, exits, is_tip)] * bool(exits or is_tip)
        return gates, is_closed

    def _span(self, state: State, gate: _Gate) -> tuple[int, int]:
        least, most = (sum(table[state.candidates[edge]] for edge in gate.exits) for table in (LEAST, MOST))
        return max(least, gate.is_tip), min(most, DOUBLE) if self._sees_tips else most

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for galaxy, planet in enumerate(self._roads.planets):
            gates, is_closed = self._gates(state, galaxy)
            spans, number = [self._span(state, gate) for gate in gates], self._roads.numbers[planet]
            slacks = (True, number - sum(low for low, _ in spans)), (False, sum(high for _, high in spans) - number)
            for is_capped, slack in slacks[: 1 + is_closed]:
                facts = []
                for gate, (low, high) in zip(gates, spans, strict=True) if 0 <= slack < DOUBLE else ():
                    own = sum((LEAST if is_capped else MOST)[state.candidates[edge]] for edge in gate.exits)
                    facts += _bounded(state, gate.exits, slack + abs(own - (low if is_capped else high)), is_capped)
                if facts or slack < 0:
                    yield Finding(facts, partial(self._argue, galaxy, gates, is_capped))

    def _argue(
        self, galaxy: int, gates: list[_Gate], is_capped: bool, state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        roads, planet, asked = self._roads, self._roads.planets[galaxy], {variable_of(fact) for fact in wanted}
        masks = _bounds(state, [edge for gate in gates for edge in gate.exits], is_capped)
        tips = [g.cell for g in gates if is_capped and g.is_tip and all(masks[edge] == ANY for edge in g.exits)]
        cells = roads.owners.centres.cells(roads.owners.claims(state).held[galaxy])
        borders = [
            (e, c, o)
            for e, c, o in roads.rim(cells)
            if e in masks and (not is_capped or masks[e] != ANY or e in asked or c in tips)
        ]
        premises = roads.cite_owners([cell for _, cell, _ in borders] + tips if is_capped else cells, state.placed)
        premises += [fact for _, cell, other in borders for fact in roads.cite_apart(state, cell, other)]
        premises += [
            has(edge, EMPTY) for tip in tips for edge in roads.lanes.edges_at(tip) if state.placed[edge] == EMPTY
        ]
        total = sum(self._span(state, gate)[not is_capped] for gate in gates)
        lines = [f"{counted(roads.numbers[planet], 'highway')} must leave {roads.owners.name(galaxy)}"]
        if is_capped:
            known = [amounts(roads, masks)] * any(mask != ANY for mask in masks.values())
            known += [
                f"one from {'each of ' * (len(tips) > 1)}its {plural(len(tips), 'tip')} "
                f"{listing(map(roads.name, tips))}"
            ] * bool(tips)
            lines += [f"it ~has {listing(known)}"] * bool(known)
        else:
            capped = ", at two from any one cell" * self._sees_tips
            lines.append(f"its boundary ~has room for {'only ' * bool(total)}{count(total)}{capped}")

        def words(shown: Sequence[Fact]) -> OldWords:
            result = (
                f"that ~leaves {lane_results(roads, shown)}"
                if shown
                else f"that ~is too {'many' if is_capped else 'few'}"
            )
            return OldWords(sentences(*lines, result))

        return OldArgument(words, [*premises, *_cite(state, masks, wanted)], roads.clue(planet), nodes=cells)


class LaneParity(Technique):
    def __init__(self, roads: Roads) -> None:
        self._roads = roads

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        roads, lanes = self._roads, self._roads.lanes
        parities = [1 if mask == 0b010 else OPEN if mask & 0b010 else 0 for mask in state.candidates]
        for edge in cut_edges(lanes.around, parities, (0, 1)):
            others = [*parities[:edge], 0, *parities[edge + 1 :]]
            area = min((reach(lanes.around, end, others, (0, 1)) for end in lanes.ends[edge]), key=len)
            total, odd = sum(roads.numbers.get(cell, 0) for cell in area), sum(others[e] for e, _, _ in roads.rim(area))
            if len(area) <= _LARGEST_PARITY_AREA:
                yield Finding(
                    [has(edge, 1) if (total + odd) % 2 else lacks(edge, 1)], partial(self._argue, area, total, odd)
                )

    def _argue(self, area: list[int], total: int, odd: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        roads, last = self._roads, variable_of(wanted[0])
        rim = [edge for edge, _, _ in roads.rim(area) if edge != last]
        ends = [cell for cell in area if cell in roads.numbers]
        text = sentences(
            f"{counted(total, 'highway end')} {plural(total or 1, 'lies', 'lie')} in "
            f"{listing(map(roads.name, sorted(area)))}, so an "
            f"{'odd' if total % 2 else 'even'} number of lanes must leave that area",
            f"of its other borders, {count(odd)} ~{plural(odd or 1, 'has', 'have')} one lane, and the rest two or none",
            f"that ~leaves {lane_results(roads, wanted)}",
        )
        premises = [has(edge, 1) if state.placed[edge] == 1 else lacks(edge, 1) for edge in rim]
        return OldArgument(
            lambda _: OldWords(text), premises, (clue for cell in ends for clue in roads.clue(cell)), nodes=area
        )
