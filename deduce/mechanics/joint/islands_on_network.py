"""Islands in a network: no group may be finished, or fenced in, short of the whole."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from deduce.board.bridges import LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import count
from deduce.engine.facts import Fact, has, lacks
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CASE, CLUE, PATTERN, TARGET, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.islands.mechanic import Islands, at_least, at_most
from deduce.mechanics.islands.room import Room, why_no_more
from deduce.mechanics.joint.island_cases import IslandCases
from deduce.mechanics.joint.island_sketch import Sketch
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.cases import Fault
from deduce.reasoning.citing import marked


class _OnNetwork(Technique):
    def __init__(self, islands: Islands, network: ConnectedNetwork) -> None:
        self._islands = islands
        self._bridges = islands.bridges
        self._network = network

    def units(self) -> Sequence[None]:
        return [None]


class _Closing(NamedTuple):
    """If the `island` gave these `totals` to some of its routes, no island of the `group` could take another bridge."""

    island: int
    totals: dict[int, int]
    group: list[int]


class ClosedGroup(_OnNetwork):
    """An island can't spend all that it has left on finishing its neighbours, if that finishes their whole group.

    With one such neighbour, that route gets less. With all its open routes but one, the last gets more.
    """

    def __init__(self, sizes: range, islands: Islands, network: ConnectedNetwork) -> None:
        super().__init__(islands, network)
        self._sizes = sizes

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for closing in self._closings(state):
            if len(closing.totals) == 1:
                [(route, total)] = closing.totals.items()
                if closing.island > self._bridges.across(route, closing.island):
                    continue  # it is found from the other end
                fact = at_most(route, total - 1)
            else:
                _, open_routes = self._bridges.sorted_at(state, closing.island)
                [route] = set(open_routes).difference(closing.totals)
                fact = at_least(route, LEAST[state.candidates[route]] + 1)
            if state.is_news(fact) and state.allows(fact):
                yield Finding([fact], partial(self._argue, closing), Load(length=len(closing.group)))

    def _closings(self, state: State) -> Iterator[_Closing]:
        bridges, groups, candidates = self._bridges, self._network.groups(state), state.candidates
        needs = [self._islands.need(state, island) for island in bridges.nodes]
        group_needs = [0] * len(needs)
        for island, need in enumerate(needs):
            group_needs[groups.leader[island]] += need
        for island in self._islands.numbers:
            if not needs[island]:
                continue
            growing = [(route, other) for route, other in bridges.around[island] if state.placed[route] == OPEN]
            all_but_one = combinations(growing, len(growing) - 1) if len(growing) > 2 else ()
            for chosen in (*combinations(growing, 1), *all_but_one):
                neighbours = [other for _, other in chosen]
                if sum(needs[other] for other in neighbours) != needs[island]:
                    continue
                # Each new bridge counts at both its ends. Nothing else in these groups may need one.
                leaders = {groups.leader[node] for node in (island, *neighbours)}
                if sum(group_needs[leader] for leader in leaders) != 2 * needs[island]:
                    continue
                group = [node for leader in leaders for node in groups.members[leader]]
                totals = {route: LEAST[candidates[route]] + needs[other] for route, other in chosen}
                has_room = all(
                    LEAST[candidates[route]] < total <= MOST[candidates[route]] for route, total in totals.items()
                )
                if has_room and len(group) in self._sizes and len(group) < len(bridges.nodes):
                    yield _Closing(island, totals, group)

    def _argue(self, closing: _Closing, state: State, _: Sequence[Fact]) -> Argument:
        bridges, islands = self._bridges, self._islands
        island, totals, group = closing
        built = [fact for node in group for fact in islands.built(state, node)]
        grounds = Grounds(built, map(bridges.spot, group), [self._network.rule])
        if len(totals) > 1:
            settled = [route for route in bridges.edges_at(island) if state.placed[route] != OPEN]
            grounds += why_no_more(islands, state, [Room(route, state.placed[route]) for route in settled])
        has_one = any(LEAST[state.candidates[route]] for route in totals)

        def account(shown: Sequence[Fact]) -> Account:
            nodes = [island, *(node for node in group if node != island)]
            spending, result = self._spending(closing, has_one), bridges.stating(shown)

            def finishing(whole: Place) -> Words:
                if len(group) == len(totals) + 1:
                    name = "both" if len(group) == 2 else f"all {count(len(group))}"
                    whole = Place(name, PATTERN, whole.cells, is_plural=True)
                cut_off = f"cut {'them' if whole.is_plural else 'it'} off"
                return Phrase(spending, "would finish", whole, "and", marked(grounds.premises, PATTERN, cut_off))

            gist = finishing(bridges.group(nodes, PATTERN))
            if len(totals) > 1:
                gist = Phrase(gist, ", so", result)
            reason = finishing(bridges.lettered_group(nodes, PATTERN))
            return Account(bridges.node(island, CLUE), [reason], result, gist=gist)

        return Argument(grounds, account)

    def _spending(self, closing: _Closing, has_one: bool) -> Words:
        bridges, totals = self._bridges, closing.totals
        island = bridges.node(closing.island, CLUE)
        neighbours = Series(bridges.node(bridges.across(route, closing.island), CLUE) for route in totals)
        supposed = Place("", CASE, supposed=tuple(at_least(route, total) for route, total in totals.items()))
        if len(totals) > 1:
            return Phrase("if", island, "spent", supposed.called("all that it has left"), "on", neighbours, ", that")
        name = "a bridge" if sum(totals.values()) == 1 else "a double bridge"
        if has_one:
            name = "a second bridge"
        return Phrase(supposed.called(name), "between", island, "and", neighbours)


class BlockingBridge(_OnNetwork):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for route, others in self._bridges.crossing.items():
            is_undecided = state.placed[route] == OPEN and not LEAST[state.candidates[route]]
            if is_undecided and any(state.placed[other] == OPEN for other in others) and self._fault(state, route):
                yield Finding([has(route, EMPTY)], partial(self._argue, route))

    def _fault(self, state: State, route: int) -> Fault | None:
        name = f"a bridge between {self._bridges.pair_name(route)}"
        bridge = Place(name, CASE, variables=(route,), supposed=(lacks(route, EMPTY),))
        sketch = Sketch(self._islands, self._network, state, bridge, {})
        sketch.shut_across(route)
        return sketch.fault()

    def _argue(self, route: int, state: State, _: Sequence[Fact]) -> Argument:
        fault = self._fault(state, route)
        assert fault
        harm, grounds = fault()
        gap = self._bridges.gaps([route], TARGET)
        account = Account(gap, [Would(harm)], Clause(gap.called("that bridge"), "can't be", "built"))
        return Argument(grounds, lambda _: account)


_spec = partial(TechniqueSpec, requires=(Islands, ConnectedNetwork), fits=when(ConnectedNetwork, along="bridges"))

TECHNIQUES = [
    _spec(
        "isolated-pair",
        "Isolated pair",
        "Two 1s are not joined, and two 2s are not joined twice.",
        many="pairs that would be cut off",
        make=partial(ClosedGroup, range(2, 3)),
    ),
    _spec(
        "isolated-triple",
        "Isolated triple",
        "Three islands, such as 1-2-1 or 1-3-2, can't finish one another.",
        many="triples that would be cut off",
        make=partial(ClosedGroup, range(3, 4)),
    ),
    _spec(
        "closed-group",
        "Closed group",
        "No bridge may finish every island of a group short of the whole.",
        many="groups that would be cut off",
        make=partial(ClosedGroup, range(4, sys.maxsize)),
    ),
    _spec(
        "blocking-bridge",
        "Blocking bridge",
        "A bridge is out if the routes that it crosses would starve an island or cut off a group.",
        make=BlockingBridge,
    ),
    _spec(
        "island-cases",
        "Island cases",
        "Of the few ways to finish an island, some starve another or cut off a group, and the rest agree on a route.",
        make=IslandCases,
    ),
]
