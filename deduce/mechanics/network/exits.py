"""A part of the network that has one open gap to the rest must use it."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import cut_edges, reach, rim
from deduce.board.links import CellEdges
from deduce.engine.english import sentence
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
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

    def _argue(self, node: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        links, edges = self._links, [variable_of(wanted[0])]

        def words(_: Sequence[Fact]) -> OldWords:
            name, way = links.name(node), links.ways(node, edges)
            reason = f"{name} has to join the network, and only {links.gaps_beside(node, edges)} ~is open"
            return OldWords(
                sentence(f"{reason}, so that ~gets a {links.nouns.line}"),
                short=sentence(f"{name} ~can join the network only by going {way}"),
            )

        return OldArgument(words, links.empties_at(state, node))


def only_way_out(links: CellEdges, group: Sequence[int], way_out: int) -> str:
    name, many = links.group_name(sorted(group, key=lambda node: node not in links.ends[way_out]))
    ends = links.pair_name(way_out)
    only = f"just one open {links.nouns.gap} to the rest, between {ends}"
    return f"{name} {'~have' if many else '~has'} {only}, so that ~needs a {links.nouns.line}"


def smaller_side(links: CellEdges, values: Sequence[int], cut: int) -> list[int]:
    without = list(values)
    without[cut] = EMPTY
    return min((reach(links.around, end, without, (EMPTY,)) for end in links.ends[cut]), key=len)


class _OneWayOut(Technique):
    def __init__(self, network: ConnectedNetwork) -> None:
        self._network = network
        self._links = network.links

    def units(self) -> Sequence[None]:
        return [None]

    def _argue(self, group: Sequence[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        links, way_out = self._links, variable_of(wanted[0])
        if 2 * len(group) > len(links.nodes):
            group = sorted(set(links.nodes) - set(group))  # the smaller side is easier to see
        return OldArgument(
            lambda _: OldWords(sentence(only_way_out(links, group, way_out))),
            (has(edge, EMPTY) for edge in rim(links.around, group) if edge != way_out),
            nodes=links.cells_at(group),
        )


class OnlyExit(_OneWayOut):
    """For a group that is already joined up."""

    is_incremental = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        groups = self._network.groups(state)
        for leader in sorted(groups.with_one_exit, key=lambda leader: len(groups.members[leader])):
            used = state.model.opposite(has(groups.exits[leader][0], EMPTY))
            yield Finding([used], partial(self._argue, sorted(groups.members[leader])))


class Bottleneck(_OneWayOut):
    """For two parts, neither of which need be joined up yet."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for edge in cut_edges(self._links.around, state.placed, (EMPTY,)):
            if state.allows(unused := has(edge, EMPTY)):
                side = smaller_side(self._links, state.placed, edge)
                yield Finding([state.model.opposite(unused)], partial(self._argue, side))
