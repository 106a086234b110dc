"""The links that chains are made of. A node says that a digit is in one of some cells.

Of two nodes with a strong link, at least one is true; of two with a weak link, at most one.
"""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple

from deduce.core.facts import bits, union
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


# A node as one int, which is quicker to make and to look up: its cells, and then its digit.
_DIGIT_BITS = 5
_Strong = tuple[int, int, House | AlmostLocked]


def _house_links(marks: Marks, has_groups: bool) -> list[_Strong]:
    found: list[_Strong] = []
    left = [(digit, everywhere) for digit, everywhere in enumerate(marks.places) if everywhere]
    for house, mask in marks.houses.items():
        overlaps = marks.layout.overlaps[mask]
        for digit, everywhere in left:
            places = everywhere & mask
            if (number := places.bit_count()) == 2:
                found.append(
                    ((places & -places) << _DIGIT_BITS | digit, (places & places - 1) << _DIGIT_BITS | digit, house)
                )
            elif has_groups and number > 2:
                for overlap in overlaps:
                    part = places & overlap
                    rest = places ^ part
                    if part and rest and (not rest & rest - 1 or rest in [rest & other for other in overlaps]):
                        found.append((part << _DIGIT_BITS | digit, rest << _DIGIT_BITS | digit, house))
    return found


def _set_links(marks: Marks, sets: Sequence[AlmostLocked]) -> list[_Strong]:
    found: list[_Strong] = []
    for one in sets:
        keys = [(marks.places[digit] & one.cells) << _DIGIT_BITS | digit for digit in bits(one.digits)]
        found += [(first, second, one) for first, second in combinations(keys, 2)]
    return found


class _Candidates:
    """The nodes of one cell, which every graph of a position starts with."""

    def __init__(self, marks: Marks) -> None:
        self.keys: list[int] = []
        # For each: the same digit in the cells that it sees, and the other digits of its cell.
        self.rivals: list[int] = []
        self.mates: list[int] = []
        cliques, within = marks.layout.cliques, dict[int, int]()
        numbers: list[list[int]] = []
        for cell, digits in marks.at.items():
            own = ((1 << digits.bit_count()) - 1) << len(self.keys)
            for digit in bits(digits):
                bit = 1 << len(self.keys)
                self.keys.append(1 << cell + _DIGIT_BITS | digit)
                self.mates.append(own ^ bit)
                numbers.append([clique << _DIGIT_BITS | digit for clique in cliques[cell]])
                for number in numbers[-1]:
                    within[number] = within.get(number, 0) | bit
        for index, its in enumerate(numbers):
            seen = 0
            for number in its:
                seen |= within[number]
            self.rivals.append(seen ^ 1 << index)
        self.index = {key: index for index, key in enumerate(self.keys)}


class Graph:
    """Nodes go by their index, and a set of them is an int. Those of one cell come first."""

    def __init__(self, marks: Marks, via: Via) -> None:
        base = marks.kept("candidates", partial(_Candidates, marks))
        self.singles = (1 << len(base.keys)) - 1
        self._keys, index = base.keys.copy(), base.index.copy()
        self.strong = strong = [0] * len(self._keys)
        links: list[_Strong] = []
        if Via.CELL in via:
            links += _set_links(
                marks, [AlmostLocked(1 << c, own) for c, own in marks.at.items() if own.bit_count() == 2]
            )
        if Via.HOUSE in via:
            links += marks.kept(("houses", Via.GROUP in via), partial(_house_links, marks, Via.GROUP in via))
        if Via.SET in via:
            links += _set_links(marks, marks.almost_locked)
        self._links = links
        for one, other, _ in links:
            for key in (one, other):
                if key not in index:
                    index[key] = len(strong)
                    self._keys.append(key)
                    strong.append(0)
            start, end = index[one], index[other]
            strong[start] |= 1 << end
            strong[end] |= 1 << start
        self.linked = [node for node, ends in enumerate(strong) if ends]
        linked = union(strong)
        # What each node, if true, makes false; and of that, what a chain may go on from.
        rivals = self._rivals(base)
        mates = base.mates + [0] * (len(rivals) - len(base.mates))
        self.weak = [seen | own for seen, own in zip(rivals, mates, strict=True)]
        self.onward = [false & linked for false in (self.weak if Via.SWITCH in via else rivals)]

    def _rivals(self, base: _Candidates) -> list[int]:
        """A node of several cells is the rival of whatever is the rival of each of them."""
        rivals, members = base.rivals.copy(), []
        for node in range(len(base.keys), len(self._keys)):
            digit, cells = self.node(node)
            members.append([base.index[1 << cell + _DIGIT_BITS | digit] for cell in bits(cells)])
            for single in bits(_common(base.rivals, members[-1])):
                rivals[single] |= 1 << node
        return rivals + [_common(rivals, singles) for singles in members]

    def node(self, index: int) -> Node:
        return Node(self._keys[index] & (1 << _DIGIT_BITS) - 1, self._keys[index] >> _DIGIT_BITS)

    @cached_property
    def _reasons(self) -> dict[tuple[int, int], House | AlmostLocked]:
        return {(min(one, other), max(one, other)): reason for one, other, reason in reversed(self._links)}

    @cached_property
    def allies(self) -> list[int]:
        """For each linked node, those that rule out some candidate that it does."""
        weak, allies = self.weak, [0] * len(self.weak)
        for node in self.linked:
            found = 0
            for victim in bits(weak[node] & self.singles):
                found |= weak[victim]
            allies[node] = found
        return allies

    def reach(self, links: int) -> list[int]:
        """For each node, if false: all that so many strong links, or fewer, make true. It says where to search."""
        levels = self._reaches
        while len(levels) < links and (len(levels) == 1 or levels[-1] != levels[-2]):
            last, wider = levels[-1], levels[-1].copy()
            for node, following in self._following:
                found = wider[node]
                for other in following:
                    found |= last[other]
                wider[node] = found
            levels.append(wider)
        return levels[min(links, len(levels)) - 1]

    @cached_property
    def _reaches(self) -> list[list[int]]:
        return [self.strong]

    @cached_property
    def _following(self) -> list[tuple[int, list[int]]]:
        following = []
        for node in self.linked:
            found = 0
            for end in bits(self.strong[node]):
                found |= self.onward[end]
            if found:
                following.append((node, bits(found)))
        return following

    def link(self, start: int, end: int) -> Link:
        keys = self._keys[start], self._keys[end]
        return Link(self.node(start), self.node(end), self._reasons[min(keys), max(keys)])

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

    def paths(self, links: int) -> list[list[int]]:
        """Every path with exactly so many strong links that may rule something out, each in one direction."""
        strong, onward, weak = self.strong, self.onward, self.weak
        starts = self.linked
        if links > 2:
            reach, allies = self.reach(links), self.allies
            starts = [start for start in starts if (reach[start] & allies[start]) >> start + 1]
        paths = [[start, end] for start in starts for end in bits(strong[start])]
        for _ in range(links - 1):
            paths = [
                [*path, start, end]
                for path in paths
                for start in bits(onward[path[-1]])
                if start not in path
                for end in bits(strong[start])
                if end not in path
            ]
        return [path for path in paths if path[0] < path[-1] and weak[path[0]] & weak[path[-1]] & self.singles]


def _common(sets: list[int], chosen: list[int]) -> int:
    found = sets[chosen[0]]
    for index in chosen:
        found &= sets[index]
    return found


def _lowest(nodes: int) -> int:
    return (nodes & -nodes).bit_length() - 1
