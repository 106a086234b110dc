"""A node with no line and one open gap must use it."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import LINE
from deduce.engine.argument import Account, Argument
from deduce.engine.facts import Fact, has
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.connected import fence_round


class LastBridge(Technique):
    def __init__(self, network: ConnectedNetwork) -> None:
        self._connected = network.connected
        self._links = network.links

    def units(self) -> Sequence[Sequence[int]]:
        return [self._links.edges_at(node) for node in self._links.nodes]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        lines, open_edges = self._links.sorted_at(state, unit)
        if not lines and len(open_edges) == 1:
            yield Finding([has(open_edges[0], LINE)], partial(self._argue, unit, open_edges[0]))

    def _argue(self, node: int, edge: int, state: State, _: Sequence[Fact]) -> Argument:
        links = self._links
        fence = fence_round(links, state.placed, [node])

        def account(_: Sequence[Fact]) -> Account:
            subject = links.node(node, PATTERN)
            gap = links.at([edge], TARGET).called(links.gaps_beside(node, [edge]))
            reason = Phrase(subject, "has to join the network, and", fence.called("only"), Clause(gap, "be", "open"))
            result = Clause(gap.called("that"), "get", f"a {links.nouns.line}")
            gist = Clause(subject, "can join", f"the network only by going {links.ways(node, [edge])}")
            return Account(subject, [reason], result, gist=gist)

        return Argument(self._connected.fenced(fence), account)
