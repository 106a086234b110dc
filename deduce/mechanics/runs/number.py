"""A numbered node, with the four straight rays along which its arms grow."""

from collections.abc import Iterable

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS
from deduce.board.links import EMPTY, LINE, Links
from deduce.core.facts import Fact, has
from deduce.core.state import State
from deduce.core.voice import count, listing

SIDE_NAMES = ("above", "on the right", "below", "on the left")
ARM_NAMES = ("upper", "right", "lower", "left")


def arms_phrase(lengths: Iterable[int]) -> str:
    """Such as "two right and one down"."""
    return listing(f"{count(length)} {DIRECTION_NAMES[way]}" for way, length in enumerate(lengths) if length)


class Number:
    def __init__(self, links: Links, node: int, value: int) -> None:
        self.links = links
        self.node = node
        self.value = value
        self.clue = links.grid.name(node)
        self.name = links.name(node)
        # In each direction, the edges in order, and the node at which an arm of each length ends.
        self.rays: list[list[int]] = [[] for _ in DIRECTIONS]
        self.tips: list[list[int]] = [[node] for _ in DIRECTIONS]
        for way, (ray, tips) in enumerate(zip(self.rays, self.tips, strict=True)):
            while way in links.toward[tips[-1]]:
                ray.append(links.toward[tips[-1]][way])
                tips.append(links.across(ray[-1], tips[-1]))
        # One edge past the number is enough to see that an arm is too long.
        self.near = [ray[: value + 1] for ray in self.rays]
        self.watched = [edge for ray in self.near for edge in ray]
        # The other numbers that an arm could take in: direction, distance and number.
        self.in_line: list[tuple[int, int, Number]] = []

    def tip_name(self, way: int, length: int) -> str:
        return self.links.grid.name(self.tips[way][length])

    def drawn(self, values: list[int], way: int) -> int:
        """The arm's length so far."""
        length = 0
        for edge in self.near[way]:
            if values[edge] != LINE:
                break
            length += 1
        return length

    def room(self, values: list[int], way: int) -> int:
        """The arm's length at full stretch."""
        length = 0
        for edge in self.near[way]:
            if values[edge] == EMPTY:
                break
            length += 1
        return length

    def drawn_arms(self, values: list[int]) -> list[int]:
        return [self.drawn(values, way) for way in DIRECTIONS]

    def rooms(self, values: list[int]) -> list[int]:
        return [self.room(values, way) for way in DIRECTIONS]

    def cite_drawn(self, state: State, ways: Iterable[int] = DIRECTIONS) -> list[Fact]:
        return [has(edge, LINE) for way in ways for edge in self.near[way][: self.drawn(state.placed, way)]]

    def cite_room(self, state: State, ways: Iterable[int] = DIRECTIONS) -> list[Fact]:
        rooms = ((self.near[way], self.room(state.placed, way)) for way in ways)
        return [has(ray[room], EMPTY) for ray, room in rooms if room < len(ray)]
