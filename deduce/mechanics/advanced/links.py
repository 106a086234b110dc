"""The links that chains are made of. A node says that a digit is in one of some cells.

Of two nodes with a strong link, at least one is true; of two with a weak link, at most one.
"""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto
from itertools import combinations
from typing import NamedTuple

from deduce.core.facts import bits
from deduce.mechanics.advanced.marks import AlmostLocked, Marks
from deduce.mechanics.houses.layout import House


class Via(IntFlag):
    """The kinds of link that a chain may use."""

    HOUSE = auto()  # a digit's two places in a house
    GROUP = auto()  # the same, where a place is several cells that share another house
    CELL = auto()  # a cell's two digits
    SET = auto()  # two digits of an almost locked set
    SWITCH = auto()  # a weak link between two digits of one cell


class Node(NamedTuple):
    digit: int
    cells: int


class Link(NamedTuple):
    """If `start` is false then `end` is true, because of a house or of a set of cells."""

    start: Node
    end: Node
    reason: House | AlmostLocked


Chain = Sequence[Link]


class Graph:
    """Nodes go by their index, and a set of them is an int. Those of one cell come first."""

    def __init__(self, marks: Marks, via: Via) -> None:
        self._marks = marks
        self.nodes = [Node(digit, 1 << cell) for cell, digits in marks.at.items() for digit in bits(digits)]
        self.singles = (1 << len(self.nodes)) - 1
        self._index = {node: index for index, node in enumerate(self.nodes)}
        self.strong = [0] * len(self.nodes)
        self._reasons: dict[tuple[int, int], House | AlmostLocked] = {}
        sets = [AlmostLocked(1 << cell, digits) for cell, digits in marks.at.items() if digits.bit_count() == 2]
        self._add_sets(sets * bool(via & Via.CELL))
        if via & Via.HOUSE:
            self._add_houses(bool(via & Via.GROUP))
        self._add_sets(marks.almost_locked if via & Via.SET else ())
        # What each node, if true, makes false; and of that, what a chain may go on from.
        self.weak, self.onward = self._weak_links(bool(via & Via.SWITCH))

    def _join(self, one: Node, other: Node, reason: House | AlmostLocked) -> None:
        for node in (one, other):
            if self._index.setdefault(node, len(self.nodes)) == len(self.nodes):
                self.nodes.append(node)
                self.strong.append(0)
        for start, end in ((self._index[one], self._index[other]), (self._index[other], self._index[one])):
            self.strong[start] |= 1 << end
            self._reasons.setdefault((start, end), reason)

    def _add_sets(self, sets: Sequence[AlmostLocked]) -> None:
        for found in sets:
            nodes = [Node(digit, self._marks.places[digit] & found.cells) for digit in bits(found.digits)]
            for one, other in combinations(nodes, 2):
                self._join(one, other, found)

    def _add_houses(self, has_groups: bool) -> None:
        marks = self._marks
        for house, mask in marks.houses.items():
            overlaps = [
                other & mask for other in marks.houses.values() if other != mask and (other & mask).bit_count() > 1
            ]
            for digit, everywhere in enumerate(marks.places):
                places = everywhere & mask
                if places.bit_count() == 2:
                    self._join(Node(digit, places & -places), Node(digit, places & places - 1), house)
                elif has_groups and places.bit_count() > 2:
                    for part in (places & overlap for overlap in overlaps):
                        rest = places ^ part
                        if part and rest and (rest.bit_count() == 1 or any(not rest & ~other for other in overlaps)):
                            self._join(Node(digit, part), Node(digit, rest), house)

    def _weak_links(self, switches: bool) -> tuple[list[int], list[int]]:
        marks = self._marks
        of_digit, using, in_cell = [0] * len(marks.places), dict[tuple[int, int], int](), dict[int, int]()
        for index, (digit, cells) in enumerate(self.nodes):
            of_digit[digit] |= 1 << index
            for cell in bits(cells):
                using[digit, cell] = using.get((digit, cell), 0) | 1 << index
            if cells.bit_count() == 1:
                in_cell[cells] = in_cell.get(cells, 0) | 1 << index
        linked = sum(1 << index for index, ends in enumerate(self.strong) if ends)
        weak, onward = [], []
        for index, (digit, cells) in enumerate(self.nodes):
            rivals = of_digit[digit]
            for cell in bits(marks.places[digit] & ~marks.seeing(cells)):
                rivals &= ~using[digit, cell]
            mates = in_cell.get(cells, 0) & ~(1 << index)
            weak.append(rivals | mates)
            onward.append((rivals | mates * switches) & linked)
        return weak, onward

    def link(self, start: int, end: int) -> Link:
        return Link(self.nodes[start], self.nodes[end], self._reasons[start, end])

    def rounds(self, false: int, most: int) -> Iterator[list[tuple[int, int]]]:
        """From nodes that are supposed false: after each strong link, the nodes newly false and newly true so far."""
        levels: list[tuple[int, int]] = []
        seen_false, seen_true, strong, onward = false, 0, self.strong, self.onward
        while false and len(levels) < most:
            true = 0
            for node in bits(false):
                true |= strong[node]
            true &= ~seen_true
            levels.append((false, true))
            yield levels
            seen_true, false = seen_true | true, 0
            for node in bits(true):
                false |= onward[node]
            false &= ~seen_false
            seen_false |= false

    def path(self, levels: Sequence[tuple[int, int]], end: int) -> list[int]:
        """The nodes, false and true by turns, that lead to one of the last level. Single cells are preferred."""
        path = [end]
        for index in reversed(range(len(levels))):
            path.append(_lowest(levels[index][0] & self.strong[path[-1]]))
            if index:
                path.append(_lowest(levels[index - 1][1] & self.onward[path[-1]]))
        return path[::-1]

    def paths(self, links: int) -> Iterator[list[int]]:
        """Every path with exactly so many strong links, each in one direction. There must be few."""
        paths = [[start, end] for start, ends in enumerate(self.strong) for end in bits(ends)]
        for _ in range(links - 1):
            steps = ((path, start) for path in paths for start in bits(self.onward[path[-1]]) if start not in path)
            paths = [
                [*path, start, end] for path, start in steps for end in bits(self.strong[start]) if end not in path
            ]
        return (path for path in paths if path[0] < path[-1])


def _lowest(nodes: int) -> int:
    return (nodes & -nodes).bit_length() - 1
