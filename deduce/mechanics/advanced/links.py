"""The links that chains are made of. A node says that a digit is in one of some cells.

Of two nodes with a strong link, at least one is true; of two with a weak link, at most one.
"""

from collections.abc import Sequence
from enum import IntFlag, auto
from functools import partial
from typing import NamedTuple

from deduce.engine.facts import bits, union
from deduce.mechanics.advanced.almost_locked import AlmostLocked
from deduce.mechanics.advanced.nodes import DIGIT_BITS, Candidates, Strong, cell_links, house_links, set_keys
from deduce.mechanics.advanced.pencilmarks import PencilMarks
from deduce.reasoning.distinct.houses import House


class LinkKind(IntFlag):
    """The kinds of link that a chain may use."""

    HOUSE = auto()  # a digit's two places in a house
    GROUP = auto()  # the same, where a place is several cells that share another house
    CELL = auto()  # a cell's two digits
    SET = auto()  # two digits of an almost locked set
    SWITCH = auto()  # a weak link between two digits of one cell


def is_one_digit(kinds: LinkKind) -> bool:
    return kinds in (LinkKind.HOUSE, _GROUPED)


_GROUPED = LinkKind.HOUSE | LinkKind.GROUP
_SEVERAL_CELLS = LinkKind.GROUP | LinkKind.SET


class Node(NamedTuple):
    digit: int
    cells: int


class Link(NamedTuple):
    """If `start` is false then `end` is true, because of a house or of a set of cells."""

    start: Node
    end: Node
    reason: House | AlmostLocked


Chain = Sequence[Link]


class Level:
    """The nodes that are newly false before one more strong link, and those newly true after it."""

    __slots__ = ("made_false", "made_true")

    def __init__(self, made_false: int, made_true: int) -> None:
        self.made_false = made_false
        self.made_true = made_true


class _Walk:
    """A search outwards from some false nodes, as far as it has gone."""

    def __init__(self, false: int) -> None:
        self.levels: list[Level] = []
        self.false = self.seen_false = false
        self.seen_true = 0


def _strong_links(marks: PencilMarks, kinds: LinkKind) -> list[Strong]:
    links: list[Strong] = []
    if LinkKind.CELL in kinds:
        links += marks.cached("cell links", partial(cell_links, marks))
    if LinkKind.HOUSE in kinds:
        kind = LinkKind.GROUP in kinds, is_one_digit(kinds)
        links += marks.cached(("house links", *kind), partial(house_links, marks, *kind))
    return links


class Graph:
    """Nodes go by their index, and a set of them is an int. Those of one cell come first."""

    def __init__(self, marks: PencilMarks, kinds: LinkKind) -> None:
        base = marks.cached("candidates", partial(Candidates, marks))
        self.singles = (1 << len(base.keys)) - 1
        self._keys, self._links = base.keys, _strong_links(marks, kinds)
        index = base.index
        if kinds & _SEVERAL_CELLS:
            self._keys, index = base.keys.copy(), index.copy()
        self.strong = strong = [0] * len(self._keys)
        # These are worked out when they are first needed.
        self._reasons: dict[tuple[int, int], House | AlmostLocked] = {}
        self._allies: list[int] = []
        self._ends: list[tuple[int, list[int]]] = []
        self._next: list[tuple[int, list[int]]] = []
        self._reaches = [strong]
        self._walks: dict[int, _Walk] = {}
        bit_of = base.bits.copy()
        for one, other, _ in self._links:
            start, end = self._numbered(index, bit_of, one), self._numbered(index, bit_of, other)
            strong[start] |= bit_of[end]
            strong[end] |= bit_of[start]
        # Sets make thousands of links, so each is entered whole, with all its nodes.
        self._sets: list[tuple[int, AlmostLocked]] = []
        for found in marks.almost_locked if LinkKind.SET in kinds else []:
            nodes = [self._numbered(index, bit_of, key) for key in set_keys(marks, found)]
            own = union([bit_of[node] for node in nodes])
            self._sets.append((own, found))
            for node in nodes:
                strong[node] |= own ^ bit_of[node]
        self.linked = [node for node, ends in enumerate(strong) if ends]
        linked = 0
        for node in self.linked:
            linked |= bit_of[node]
        # What each node, if true, makes false; and of that, what a chain may go on from.
        rivals, self.weak = base.rivals, base.weak
        if len(strong) > len(base.keys):
            rivals = self._rivals(base)
            self.weak = [seen | own for seen, own in zip(rivals, base.weak, strict=False)] + rivals[len(base.keys) :]
        false = self.weak if LinkKind.SWITCH in kinds else rivals
        self.onward = [0] * len(strong)
        for node in self.linked:
            self.onward[node] = false[node] & linked

    def _numbered(self, index: dict[int, int], bit_of: list[int], key: int) -> int:
        node = index.get(key, -1)
        if node < 0:
            node = index[key] = len(self._keys)
            self._keys.append(key)
            self.strong.append(0)
            bit_of.append(1 << node)
        return node

    def _rivals(self, base: Candidates) -> list[int]:
        """A node of several cells is the rival of whatever is the rival of each of them."""
        rivals, members = base.rivals.copy(), []
        for node in range(len(base.keys), len(self._keys)):
            digit, cells = self.node(node)
            members.append([base.index[1 << cell + DIGIT_BITS | digit] for cell in bits(cells)])
            bit = 1 << node
            for single in bits(_common(base.rivals, members[-1])):
                rivals[single] |= bit
        return rivals + [_common(rivals, singles) for singles in members]

    def node(self, index: int) -> Node:
        return Node(self._keys[index] & (1 << DIGIT_BITS) - 1, self._keys[index] >> DIGIT_BITS)

    @property
    def allies(self) -> list[int]:
        """For each linked node, those that rule out some candidate that it does."""
        if not self._allies:
            weak, self._allies = self.weak, [0] * len(self.weak)
            for node in self.linked:
                self._allies[node] = _any_of(weak, weak[node] & self.singles)
        return self._allies

    def reach(self, links: int) -> list[int]:
        """For each node, if false: all that so many strong links, or fewer, make true. It says where to search."""
        levels = self._reaches
        if links <= len(levels):
            return levels[links - 1]
        if not self._ends:
            self._ends = [(node, bits(self.strong[node])) for node in self.linked]
            self._next = [(node, bits(self.onward[node])) for node in self.linked if self.onward[node]]
        while len(levels) < links and (len(levels) == 1 or levels[-1] != levels[-2]):
            if_true = _gathered(levels[-1], self._next, [0] * len(self.strong))
            levels.append(_gathered(if_true, self._ends, levels[-1].copy()))
        return levels[min(links, len(levels)) - 1]

    def link(self, start: int, end: int) -> Link:
        if not self._reasons:
            self._reasons = {(min(one, other), max(one, other)): why for one, other, why in reversed(self._links)}
        keys = min(self._keys[start], self._keys[end]), max(self._keys[start], self._keys[end])
        if keys not in self._reasons:
            both = 1 << start | 1 << end
            self._reasons[keys] = next(found for nodes, found in self._sets if nodes & both == both)
        return Link(self.node(start), self.node(end), self._reasons[keys])

    def levels(self, false: int, most: int) -> list[Level]:
        """From nodes that are supposed false: a level for each strong link. A longer search goes on from a shorter."""
        walk = self._walks.get(false)
        if walk is None:
            walk = self._walks[false] = _Walk(false)
        while walk.false and len(walk.levels) < most:
            true = _any_of(self.strong, walk.false) & ~walk.seen_true
            walk.levels.append(Level(walk.false, true))
            walk.seen_true |= true
            walk.false = _any_of(self.onward, true) & ~walk.seen_false
            walk.seen_false |= walk.false
        return walk.levels[:most]

    def path(self, levels: Sequence[Level], end: int) -> list[int]:
        """The nodes, false and true by turns, that lead to one of the last level. Single cells are preferred."""
        path = [end]
        for index in reversed(range(len(levels))):
            path.append(_lowest(levels[index].made_false & self.strong[path[-1]]))
            if index:
                path.append(_lowest(levels[index - 1].made_true & self.onward[path[-1]]))
        return path[::-1]

    def paths(self, links: int) -> list[list[int]]:
        """Every path with exactly so many strong links that may rule something out, each in one direction."""
        strong, onward, weak = self.strong, self.onward, self.weak
        starts = self.linked
        if links > 2:
            reach, allies = self.reach(links), self.allies
            starts = [start for start in starts if (reach[start] & allies[start]) >> start + 1]
        ends = {node: bits(strong[node]) for node in self.linked} if starts else {}
        paths = [[start, end] for start in starts for end in ends[start]]
        for left in reversed(range(links - 1)):
            paths = [
                [*path, start, end]
                for path in paths
                for start in bits(onward[path[-1]])
                for end in ends[start]
                if left or (path[0] < end and weak[path[0]] & weak[end] & self.singles)
                if start not in path and end not in path
            ]
        return paths


def _any_of(sets: list[int], chosen: int) -> int:
    found = 0
    for index in bits(chosen):
        found |= sets[index]
    return found


def _gathered(sets: list[int], sources: list[tuple[int, list[int]]], into: list[int]) -> list[int]:
    """Adds to each node the sets of its sources."""
    for node, others in sources:
        found = into[node]
        for other in others:
            found |= sets[other]
        into[node] = found
    return into


def _common(sets: list[int], chosen: list[int]) -> int:
    found = sets[chosen[0]]
    for index in chosen:
        found &= sets[index]
    return found


def _lowest(nodes: int) -> int:
    return (nodes & -nodes).bit_length() - 1
