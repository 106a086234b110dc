"""Islands in a network: no group may be finished, or fenced in, short of the whole."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations

from deduce.board.bridges import LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.board.graphs import components, rim
from deduce.engine.english import count, listing, plural, sentences
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.islands.mechanic import Islands, OnIslands, Room, at_least, at_most
from deduce.mechanics.joint.island_cases import IslandCases
from deduce.mechanics.network.mechanic import ConnectedNetwork


class _OnNetwork(OnIslands):
    def __init__(self, islands: Islands, network: ConnectedNetwork) -> None:
        super().__init__(islands)
        self._network = network

    def units(self) -> Sequence[None]:
        return [None]


class ClosedGroup(_OnNetwork):
    """An island can't spend all that it has left on finishing its neighbours, if that finishes their whole group."""

    def __init__(self, sizes: range, islands: Islands, network: ConnectedNetwork) -> None:
        super().__init__(islands, network)
        self._sizes = sizes

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        bridges, groups, candidates = self._bridges, self._network.groups(state), state.candidates
        needs = [self._islands.need(state, island) for island in bridges.nodes]
        group_needs = [0] * len(needs)
        for island, need in enumerate(needs):
            group_needs[groups.leader[island]] += need
        for island in (island for island in self._islands.numbered if needs[island]):
            growing = [(route, other) for route, other in bridges.around[island] if state.placed[route] == OPEN]
            for chosen in [
                *combinations(growing, 1),
                *(combinations(growing, len(growing) - 1) if len(growing) > 2 else ()),
            ]:
                leaders = {groups.leader[node] for node in (island, *(other for _, other in chosen))}
                if (
                    not 2 * needs[island]
                    == 2 * sum(needs[o] for _, o in chosen)
                    == sum(group_needs[g] for g in leaders)
                ):
                    continue
                group = [node for leader in leaders for node in groups.members[leader]]
                totals = [LEAST[candidates[route]] + needs[other] for route, other in chosen]
                can_fill = all(
                    needs[o] > 0 and n <= MOST[candidates[r]] for (r, o), n in zip(chosen, totals, strict=True)
                )
                if not can_fill or len(group) not in self._sizes or len(group) == len(needs):
                    continue
                if len(chosen) > 1:
                    ((route, _),) = set(growing).difference(chosen)
                    fact = at_least(route, LEAST[candidates[route]] + 1)
                else:
                    fact = at_most(chosen[0][0], totals[0] - 1)
                if state.is_news(fact) and state.allows(fact) and (len(chosen) > 1 or island < chosen[0][1]):
                    yield Finding([fact], partial(self._argue, island, [other for _, other in chosen], group))

    def _argue(
        self, island: int, fed: list[int], group: list[int], state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        bridges, islands, route = self._bridges, self._islands, variable_of(wanted[0])
        premises = [fact for node in group for fact in islands.built(state, node)]
        had, need = LEAST[state.candidates[route]], islands.need(state, island)
        if len(fed) > 1:
            shut = [r for r in bridges.edges_at(island) if state.placed[r] != OPEN]
            premises += islands.cite_rooms(state, [Room(r, state.placed[r]) for r in shut])[0]

        def words(_: Sequence[Fact]) -> OldWords:
            names, whole = listing(map(bridges.name, fed)), bridges.group_name([island, *set(group) - {island}])
            if len(fed) > 1:
                move = f"if {bridges.name(island)} spent all that it has left on {names}, that"
            else:
                bridge = "a second bridge" if had else "a double bridge" if need > 1 else "a bridge"
                move = f"{bridge} between {bridges.name(island)} and {names}"
            done = f"{'both' if len(group) == 2 else f'all {count(len(group))}'}"
            if len(group) > len(fed) + 1:
                done = whole[0]
            cut = "them" if whole[1] else "it"
            return OldWords(
                sentences(f"{move} would finish {done} and cut {cut} off", f"so {bridges.old_stating(wanted[0])}")
            )

        return OldArgument(words, premises, map(bridges.spot, group))


class BlockingBridge(_OnNetwork):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for route, others in self._bridges.crossing.items():
            crossed = [other for other in others if state.placed[other] == OPEN]
            if crossed and state.placed[route] == OPEN and not LEAST[state.candidates[route]]:
                if starved := next(self._starved(state, crossed), None):
                    yield Finding([has(route, EMPTY)], partial(self._argue_starved, crossed, *starved))
                    continue
                values = state.placed.copy()
                for other in crossed:
                    values[other] = EMPTY
                if len(pieces := components(self._bridges.around, values, (EMPTY,))) > 1:
                    yield Finding([has(route, EMPTY)], partial(self._argue_cut_off, crossed, min(pieces, key=len)))

    def _starved(self, state: State, crossed: Sequence[int]) -> Iterator[tuple[int, list[Room]]]:
        for island in (end for other in crossed for end in self._bridges.ends[other]):
            rooms = [room for room in self._islands.rooms(state, island, True) if room.route not in crossed]
            if sum(room.most for room in rooms) < self._islands.numbers.get(island, 0):
                yield island, rooms

    def _argument(
        self,
        shut: list[int],
        harm: str,
        wanted: Sequence[Fact],
        premises: list[Fact],
        clues: list[str],
        nodes: list[int],
    ) -> OldArgument:
        bridges = self._bridges
        move = f"a bridge between {bridges.pair_name(variable_of(wanted[0]))}"
        text = sentences(
            f"{move} would cross the {plural(len(shut), 'route')} {bridges.named(shut)}, and {harm}",
            "so there ~is none",
        )
        cells = bridges.cells_at([*nodes, *(end for route in shut for end in bridges.ends[route])])
        return OldArgument(lambda _: OldWords(text), premises, clues, nodes=cells)

    def _argue_starved(
        self, crossed: list[int], island: int, rooms: list[Room], state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        bridges, room = self._bridges, sum(room.most for room in rooms)
        premises, clues = self._islands.cite_rooms(state, rooms)
        harm = f"leave {bridges.name(island)} {f'room for only {count(room)}' if room else 'no room'}"
        shut = [route for route in crossed if island in bridges.ends[route]]
        return self._argument(shut, harm, wanted, premises, [bridges.spot(island), *clues], [])

    def _argue_cut_off(self, crossed: list[int], piece: list[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        edges = rim(self._bridges.around, piece)
        harm = f"cut {self._bridges.group_name(piece)[0]} off from the rest"
        premises = [has(route, EMPTY) for route in edges if route not in crossed]
        return self._argument([route for route in crossed if route in edges], harm, wanted, premises, [], piece)


_spec = partial(TechniqueSpec, requires=(Islands, ConnectedNetwork), fits=when(ConnectedNetwork, along="bridges"))

TECHNIQUES = [
    _spec(
        "isolated-pair",
        "Isolated pair",
        "Two 1s are not joined, and two 2s are not joined twice.",
        make=partial(ClosedGroup, range(2, 3)),
    ),
    _spec(
        "isolated-triple",
        "Isolated triple",
        "Three islands, such as 1-2-1 or 1-3-2, can't finish one another.",
        make=partial(ClosedGroup, range(3, 4)),
    ),
    _spec(
        "closed-group",
        "Closed group",
        "No bridge may finish every island of a group short of the whole.",
        make=partial(ClosedGroup, range(4, 1 << 20)),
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
