"""The loop is one piece, and so is each of its two sides."""

from collections.abc import Container, Iterator, Sequence
from functools import partial
from itertools import combinations

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.board.graphs import components, cut_nodes, reach, rim
from deduce.engine.english import sentences
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.loop.closing import OnWholeLoop
from deduce.mechanics.loop.sides import Sides

_MOST_NAMED = 4

# Something that the loop must take in: its name, and what shows that it must.
Need = tuple[str, list[Fact], list[str]]


def _clusters(graph: Sequence[Sequence[tuple[int, int]]], values: Sequence[int]) -> tuple[list[list[int]], list[int]]:
    """The groups of faces that empty edges join, and each face's group."""
    groups, group_of = components(graph, values, (LINE, OPEN)), [0] * len(graph)
    for index, group in enumerate(groups):
        for face in group:
            group_of[face] = index
    return groups, group_of


class _OnAreas(OnWholeLoop):
    def _need_from(self, values: Sequence[int], start: int, shut: Container[int] = ()) -> Need | None:
        """The nearest stop or line that can be reached from the node."""
        found, seen = [start], {start}
        for node in found:
            if node in self._course.stops:
                return self._links.name(node), [], [self._course.stops[node]]
            for edge, other in self._links.around[node]:
                if values[edge] == LINE:
                    return f"the {self._links.line_name(edge)}", [has(edge, LINE)], []
                if values[edge] == OPEN and other not in seen and edge not in shut:
                    seen.add(other)
                    found.append(other)
        return None

    def _fence(self, values: Sequence[int], area: Sequence[int]) -> list[Fact]:
        return [has(edge, EMPTY) for edge in rim(self._links.around, area) if values[edge] == EMPTY]


class OutOfReach(_OnAreas):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        areas = [area for area in components(links.around, values, (EMPTY,)) if len(area) > 1]
        needs = [self._need_from(values, area[0]) for area in areas] if len(areas) > 1 else []
        for area, need in zip(areas, needs, strict=False):
            if elsewhere := next((other for other in needs if other and other is not need), None):
                within = {edge for node in area for edge in links.edges_at(node) if values[edge] == OPEN}
                crosses = [] if need else [has(edge, EMPTY) for edge in sorted(within)]
                yield Finding(crosses, partial(self._argue, area, need, elsewhere))

    def _argue(self, area: list[int], need: Need | None, other: Need, state: State, _: Sequence[Fact]) -> OldArgument:
        links, (name, premises, clues) = self._links, need or ("", [], [])

        def words(shown: Sequence[Fact]) -> OldWords:
            fenced = f"empty {links.nouns.gap}s ~cut"
            if need:
                return OldWords(
                    sentences(f"{fenced} {name} off from {other[0]}, but there is only one {links.nouns.loop}")
                )
            first = links.gap_name(variable_of(shown[0]))
            result = links.results(shown) if len(shown) <= _MOST_NAMED else "all of that area ~is empty"
            return OldWords(sentences(f"{fenced} the area round {first} off from {other[0]}", f"so {result}"))

        return OldArgument(words, [*self._fence(state.placed, area), *premises, *other[1]], [*clues, *other[2]])


class Bottleneck(_OnAreas):
    """Two open edges cut the graph in two just when they part the same two clusters of faces."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        _, cluster = _clusters(links.round_face, values)
        parallel: dict[frozenset[int], list[int]] = {}
        for edge, (one, other) in links.faces.items():
            if values[edge] == OPEN and cluster[one] != cluster[other]:
                parallel.setdefault(frozenset((cluster[one], cluster[other])), []).append(edge)
        for edges in parallel.values():
            for doors in combinations(edges, 2):
                one, other = links.ends[doors[0]]
                if (here := self._need_from(values, one, doors)) and (there := self._need_from(values, other, doors)):
                    yield Finding([has(edge, LINE) for edge in doors], partial(self._argue, doors, here, there))
                    break

    def _argue(self, doors: Sequence[int], here: Need, there: Need, state: State, _: Sequence[Fact]) -> OldArgument:
        links, values = self._links, state.placed.copy()
        values[doors[0]] = values[doors[1]] = EMPTY
        area = min((reach(links.around, end, values, (EMPTY,)) for end in links.ends[doors[0]]), key=len)

        def words(shown: Sequence[Fact]) -> OldWords:
            ways = f"only two ways ~lead from {here[0]} to {there[0]}: {links.named(doors)}"
            return OldWords(sentences(ways, f"the {links.nouns.loop} has to get there and back, so it ~takes both"))

        premises = [*self._fence(state.placed, area), *here[1], *there[1]]
        return OldArgument(words, premises, [*here[2], *there[2]], nodes=[c for e in doors for c in links.cells(e)])


class ColourConnectivity(OnWholeLoop):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        groups, group_of = _clusters(links.round_face, values)
        graph = [
            [group_of[other] for face in group for edge, other in links.round_face[face] if values[edge] == OPEN]
            for group in groups
        ]
        for side in sides.sides() if sides.is_consistent() else ():
            terminals = list(dict.fromkeys(group_of[face] for face in side))
            if len(terminals) < 2:
                continue
            foreign = {group_of[face] for face in sides.patches[sides.patch[side[0]]]}.difference(terminals)
            for neck, parted in cut_nodes(graph, terminals, foreign).items():
                doors = {
                    edge: other
                    for face in groups[neck]
                    for edge, other in links.round_face[face]
                    if values[edge] == OPEN and group_of[other] in terminals
                }
                if doors:
                    argue = partial(self._argue, groups[neck], (side[0], groups[parted][0]), doors)
                    yield Finding([has(edge, EMPTY) for edge in doors], argue)

    def _argue(
        self, neck: list[int], parted: tuple[int, int], doors: dict[int, int], state: State, wanted: Sequence[Fact]
    ) -> OldArgument:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        area = min((sides.spread(face, neck) for face in parted), key=len)
        inner, members = area[0], set(area)
        is_kin = [
            patch == sides.patch[inner] and shade == sides.shade[inner]
            for patch, shade in zip(sides.patch, sides.shade, strict=True)
        ]
        outer = next(face for face in sides.spread(inner) if is_kin[face] and face not in members)
        inner = next(face for face in sides.spread(outer) if is_kin[face] and face in members)
        edges = [edge for face in neck for edge, _ in links.round_face[face] if values[edge] == EMPTY]
        known = [outer, *(doors[variable_of(fact)] for fact in wanted)]
        for edge in rim(links.round_face, area):
            beyond = next(face for face in links.faces[edge] if face not in members)
            if values[edge] == LINE:
                edges.append(edge)
            elif beyond not in neck:
                known.append(beyond)
        edges += [edge for face in known for edge in sides.walk(inner, face)]
        door = next(face for face in links.faces[variable_of(wanted[0])] if face in neck)
        loop = links.nouns.loop
        side = f"on the same side of the {loop}"
        if sides.patch[inner] == sides.patch[OUTSIDE]:
            side = f"{'inside' if sides.shade[inner] else 'outside'} the {loop}"

        def words(shown: Sequence[Fact]) -> OldWords:
            way = links.face_name(door) + f" and what empty {links.nouns.gap}s join to it" * (len(neck) > 1)
            return OldWords(
                sentences(
                    f"{links.face_name(inner)} and {links.face_name(outer)} ~are both {side}, which is all one piece",
                    f"the only way between them that keeps to that side ~is through {way}",
                    f"so that ~is on their side too, and {links.results(shown)}",
                )
            )

        return OldArgument(words, (has(e, values[e]) for e in edges), nodes=links.cells_round([inner, outer, *neck]))
