"""Lines that must all be one piece, on any graph of edge variables: cut off, out of reach, and the only way across.

An *area* is a set of nodes, and its *fence* is the empty edges round it. An *anchor* is something that has to be part
of the one piece: a line that is drawn, or a node that must be visited.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, Edges
from deduce.board.graphs import components, cut_edges, reach, rim
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, PATTERN, TARGET, Clause, Phrase, Place
from deduce.reasoning.pieces import Pieces

_MOST_NAMED = 4


class Anchor(NamedTuple):
    place: Place
    grounds: Grounds


def fence_round(edges: Edges, values: Sequence[int], area: Sequence[int]) -> Place:
    empty = tuple(edge for edge in rim(edges.around, area) if values[edge] == EMPTY)
    return Place(f"empty {edges.nouns.gap}s", BLOCKER, variables=empty, is_plural=True)


def smaller_side(edges: Edges, values: Sequence[int], *neck: int) -> list[int]:
    """Of the two areas that only the edges of the `neck` join."""
    without = list(values)
    for edge in neck:
        without[edge] = EMPTY
    return min((reach(edges.around, end, without, (EMPTY,)) for end in edges.ends[neck[0]]), key=len)


class Connected:
    """The `rule` says that all the lines are one piece, which is called the `whole`.

    `required` has the nodes that it must visit, each with the clue that says so.
    """

    def __init__(self, edges: Edges, rule: str, whole: str, required: Mapping[int, str]) -> None:
        self.edges = edges
        self.rule = rule
        self.whole = whole
        self.required = required

    def stop(self, values: Sequence[int], node: int) -> Anchor | None:
        """The node, if it must be visited."""
        if node not in self.required:
            return None
        return Anchor(self.edges.node(node, CLUE), Grounds(clues=[self.required[node]]))

    def anchor(self, values: Sequence[int], start: int, shut: Collection[int] = ()) -> Anchor | None:
        """The nearest one that can be reached from a node without using an edge that is `shut`."""
        found, seen = [start], {start}
        for node in found:
            if stop := self.stop(values, node):
                return stop
            for edge, other in self.edges.around[node]:
                if values[edge] > EMPTY:
                    return Anchor(self.edges.line(edge, PATTERN), Grounds([has(edge, values[edge])]))
                if values[edge] == OPEN and other not in seen and edge not in shut:
                    seen.add(other)
                    found.append(other)
        return None

    def necks(self, values: Sequence[int]) -> Iterable[Sequence[int]]:
        """Sets of edges that part the graph in two, and are all needed to join the parts."""
        return ([edge] for edge in cut_edges(self.edges.around, values, (EMPTY,)))

    def needs_crossing(self, values: Sequence[int], neck: Sequence[int]) -> bool:
        return all(self.anchor(values, end, neck) for end in self.edges.ends[neck[0]])

    def neck_load(self, values: Sequence[int], neck: Sequence[int]) -> Load:
        return Load(length=len(smaller_side(self.edges, values, *neck)))

    def argue_neck(self, neck: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        edges, values = self.edges, state.placed
        here, there = filter(None, (self.anchor(values, end, neck) for end in edges.ends[neck[0]]))
        fence = fence_round(edges, values, smaller_side(edges, values, *neck))
        way = edges.at(neck, TARGET)
        reason = Clause(fence.called("only one way"), "lead", "from", here.place, "to", there.place, ":", way)
        taken = Clause(f"the {self.whole}", "must take", way.called("it"))
        account = Account(way.called(f"the bottleneck at {edges.named(neck)}"), [reason], taken, link="")
        return Argument(self.fenced(fence) + here.grounds + there.grounds, lambda _: account)

    def fenced(self, fence: Place) -> Grounds:
        """Why nothing joins the two sides of a fence, though all is one piece."""
        return Grounds((has(edge, EMPTY) for edge in fence.variables), rules=[self.rule])


class Network(Connected):
    """Every node is in the one piece. So any area will do as an anchor, and a sentence names the area."""

    def __init__(self, edges: Edges, rule: str) -> None:
        super().__init__(edges, rule, "network", {})
        self._make_pieces = partial(Pieces, edges)

    def pieces(self, state: State) -> Pieces:
        return state.tally(self._make_pieces)

    def needs_crossing(self, values: Sequence[int], neck: Sequence[int]) -> bool:
        return True

    def argue_neck(self, neck: Sequence[int], state: State, wanted: Sequence[Fact]) -> Argument:
        return self.argue_exit(smaller_side(self.edges, state.placed, *neck), state, wanted)

    def argue_exit(self, area: Sequence[int], state: State, wanted: Sequence[Fact]) -> Argument:
        edges, way_out = self.edges, variable_of(wanted[0])
        if 2 * len(area) > len(edges.nodes):
            area = sorted(set(edges.nodes) - set(area))  # the smaller side is easier to see
        fence = fence_round(edges, state.placed, area)
        return Argument(self.fenced(fence), lambda _: only_way_out(edges, area, fence, way_out))

    def argue_cut_off(self, area: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        group, fence = self.edges.group(area, PATTERN), fence_round(self.edges, state.placed, area)
        reason = Clause(group, "be", fence.called("cut off"), "from the rest")
        return Argument(self.fenced(fence), lambda _: Account(group, [reason]))


def only_way_out(edges: Edges, area: Sequence[int], fence: Place, way_out: int) -> Account:
    nouns, gap = edges.nouns, edges.at([way_out], TARGET)
    # A large group goes by its first node, which should be the one at the exit.
    nodes = sorted(area, key=lambda node: node not in edges.ends[way_out])
    group = edges.lettered_group(nodes, PATTERN)
    just_one = fence.called(f"just one open {nouns.gap}")
    where = gap.called(edges.whereabouts(way_out))
    reason = Clause(group, "have", just_one, "to the rest,", where)
    gist = Clause(edges.group(nodes, PATTERN), "need", f"a {nouns.line} at the only exit,", where)
    return Account(group, [reason], Clause(gap.called("that"), "need", f"a {nouns.line}"), gist=gist)


class _OnWholeGraph(Technique):
    def units(self) -> Sequence[None]:
        return [None]


class OutOfReach(_OnWholeGraph):
    """An area that is fenced off from an anchor stays empty. If it has an anchor too, that is a contradiction."""

    def __init__(self, connected: Connected) -> None:
        self._connected = connected
        self._edges = connected.edges

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        edges, values = self._edges, state.placed
        areas = [area for area in components(edges.around, values, (EMPTY,)) if len(area) > 1]
        if len(areas) < 2:
            return
        anchors = [self._connected.anchor(values, area[0]) for area in areas]
        for area, own in zip(areas, anchors, strict=True):
            beyond = next((anchor for anchor in anchors if anchor and anchor is not own), None)
            if beyond and own:
                yield Finding((), partial(self._argue_parted, area, own, beyond))
            elif beyond:
                within = {edge for node in area for edge in edges.edges_at(node) if values[edge] == OPEN}
                yield Finding([has(edge, EMPTY) for edge in sorted(within)], partial(self._argue, area, beyond))

    def _argue(self, area: Sequence[int], beyond: Anchor, state: State, _: Sequence[Fact]) -> Argument:
        edges = self._edges
        fence = fence_round(edges, state.placed, area)

        def account(shown: Sequence[Fact]) -> Account:
            gaps = tuple(map(variable_of, shown))
            subject = Place(f"the area round {edges.named(gaps[:1])}", TARGET, variables=gaps)
            result = edges.stating(shown)
            if len(shown) > _MOST_NAMED:
                result = Clause(subject.called("all of that area"), "be", "empty")
            reason = Clause(fence, "cut", subject, "off from", beyond.place)
            return Account(
                subject, [reason], result, gist=Clause(subject, "be", fence.called("fenced off"), "and empty")
            )

        return Argument(self._connected.fenced(fence) + beyond.grounds, account)

    def _argue_parted(
        self, area: Sequence[int], own: Anchor, beyond: Anchor, state: State, _: Sequence[Fact]
    ) -> Argument:
        fence = fence_round(self._edges, state.placed, area)
        parted = Clause(fence, "cut", own.place, "off from", beyond.place)
        account = Account(own.place, [Phrase(parted, f", but there is only one {self._connected.whole}")])
        return Argument(self._connected.fenced(fence) + own.grounds + beyond.grounds, lambda _: account)


class Bottleneck(_OnWholeGraph):
    """A neck with an anchor on each side is used."""

    def __init__(self, connected: Connected) -> None:
        self._connected = connected

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        connected = self._connected
        for neck in connected.necks(state.placed):
            used = [state.model.opposite(has(edge, EMPTY)) for edge in neck if state.allows(has(edge, EMPTY))]
            if used and connected.needs_crossing(state.placed, neck):
                yield Finding(used, partial(connected.argue_neck, neck), connected.neck_load(state.placed, neck))


class _OnPieces(_OnWholeGraph):
    is_incremental = True

    def __init__(self, network: Network) -> None:
        self._network = network


class OnlyExit(_OnPieces):
    """A bottleneck with a joined-up piece on one side, which is easier to see."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        pieces = self._network.pieces(state)
        for leader in sorted(pieces.with_one_exit, key=lambda leader: len(pieces.members[leader])):
            used = state.model.opposite(has(pieces.exits[leader][0], EMPTY))
            area = sorted(pieces.members[leader])
            load = Load(length=min(len(area), len(pieces.leader) - len(area)))
            yield Finding([used], partial(self._network.argue_exit, area), load)


class CutOff(_OnPieces):
    """A network's clash detector."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        network = self._network
        if network.pieces(state).is_split:
            *smaller, _ = sorted(components(network.edges.around, state.placed, (EMPTY,)), key=len)
            for area in smaller:
                yield Finding((), partial(network.argue_cut_off, area))
