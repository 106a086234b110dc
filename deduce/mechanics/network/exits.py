"""A part of the network that has one open gap to the rest must use it."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.graphs import components, cut_edges, reach, rim
from deduce.board.links import EMPTY, LINE
from deduce.core.facts import Fact, has, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import listing, plural, sentence
from deduce.mechanics.network.mechanic import ConnectedNetwork


class LastBridge(Technique):
    def __init__(self, network: ConnectedNetwork) -> None:
        self._links = network.links

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._links.nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lines, open_edges = self._links.sorted_at(state, unit)
        if not lines and len(open_edges) == 1:
            yield Finding([has(open_edges[0], LINE)], partial(self._argue, unit))

    def _argue(self, node: int, state: State, wanted: Sequence[Fact]) -> Argument:
        links, edges = self._links, [variable_of(wanted[0])]

        def words(_: Sequence[Fact]) -> Words:
            name, way = links.name(node), links.ways(node, edges)
            reason = f"{name} has to join the network, and only {links.gaps_beside(node, edges)} ~is open"
            return Words(
                sentence(f"{reason}, so that ~gets a {links.nouns.line}"),
                short=sentence(f"{name} ~can join the network only by going {way}"),
            )

        return Argument(words, links.empties_at(state, node))


class _OneWayOut(Technique):
    def __init__(self, network: ConnectedNetwork) -> None:
        self._links = network.links

    def units(self) -> Sequence[None]:
        return [None]

    def _argue(self, group: Sequence[int], wording: str, state: State, wanted: Sequence[Fact]) -> Argument:
        links, way_out = self._links, variable_of(wanted[0])

        def words(_: Sequence[Fact]) -> Words:
            reason = wording.format(
                group=links.group_name(group),
                have=plural(len(group), "~has", "~have"),
                gap=links.nouns.gap,
                ends=listing(links.grid.name(node) for node in links.ends[way_out]),
            )
            return Words(f"{sentence(reason)} {sentence(f'it ~needs a {links.nouns.line}')}")

        return Argument(words, (has(edge, EMPTY) for edge in rim(links.around, group) if edge != way_out), nodes=group)


class OnlyExit(_OneWayOut):
    """For a group that is already joined up."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        graph, placed = self._links.around, state.placed
        wording = "{group} {have} just one open {gap} to the rest, between {ends}"
        for group in sorted(components(graph, placed, (EMPTY, OPEN)), key=len):
            exits = [edge for edge in rim(graph, group) if placed[edge] == OPEN]
            if len(exits) == 1:
                yield Finding([has(exits[0], LINE)], partial(self._argue, group, wording))


class Bottleneck(_OneWayOut):
    """For two parts, neither of which need be joined up yet."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        graph = self._links.around
        wording = "empty {gap}s ~wall off {group} from the rest, but for the one between {ends}"
        for edge in cut_edges(graph, state.placed, (EMPTY,)):
            if state.placed[edge] == OPEN:
                without = state.placed.copy()
                without[edge] = EMPTY
                side = min((reach(graph, end, without, (EMPTY,)) for end in self._links.ends[edge]), key=len)
                yield Finding([has(edge, LINE)], partial(self._argue, side, wording))
