"""A numbered node, with the four straight rays along which its arms grow."""

from collections.abc import Iterable, Sequence

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS
from deduce.board.links import Links
from deduce.engine.english import count, listing
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State

SIDE_NAMES = ("above", "on the right", "below", "on the left")
ARM_NAMES = ("upper", "right", "lower", "left")


def arms_phrase(lengths: Iterable[int]) -> str:
    """Such as "two right and one down"."""
    return listing(f"{count(length)} {DIRECTION_NAMES[way]}" for way, length in enumerate(lengths) if length)


def room_phrase(limits: Sequence[tuple[int, str]]) -> str:
    """Such as "can get at most two above and none on the left"."""
    some = [f"{count(most)} {where}" for most, where in limits if most]
    none = listing((where for most, where in limits if not most), "or")
    return f"~can get at most {listing(some + [f'none {none}'] * bool(none))}" if some else f"~can get nothing {none}"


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
        self.printed_rooms = tuple(min(len(ray), value) for ray in self.rays)
        self.span = {tip for tips in self.tips for tip in tips[: value + 1]}
        # The other numbers that an arm could take in: direction, distance and number.
        self.in_line: list[tuple[int, int, Number]] = []

    def tip_name(self, way: int, length: int) -> str:
        return self.links.grid.name(self.tips[way][length])

    def running(self, way: int, length: int, exactly: bool) -> str:
        """Such as "runs at least two down to r4c1"."""
        if length == 1 and not exactly:
            return f"~needs a {self.links.nouns.line} {DIRECTION_NAMES[way]} to {self.tip_name(way, 1)}"
        exact = "just " if length == 1 else "" if exactly else "at least "
        return f"~runs {exact}{count(length)} {DIRECTION_NAMES[way]} to {self.tip_name(way, length)}"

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
        lengths = []
        for ray in self.near:  # `drawn` written out, as nearly every look at a number starts here
            length = 0
            for edge in ray:
                if values[edge] != LINE:
                    break
                length += 1
            lengths.append(length)
        return lengths

    def rooms(self, values: list[int]) -> list[int]:
        return [self.room(values, way) for way in DIRECTIONS]

    def open_tips(self, values: list[int], drawn: Sequence[int]) -> list[tuple[int, int]]:
        """Each direction in which the arm could still grow, with the edge at its tip."""
        return [
            (way, ray[drawn[way]])
            for way, ray in enumerate(self.near)
            if drawn[way] < len(ray) and values[ray[drawn[way]]] == OPEN
        ]

    def drawn_edges(self, values: list[int], ways: Iterable[int] = DIRECTIONS) -> list[int]:
        return [edge for way in ways for edge in self.near[way][: self.drawn(values, way)]]

    def stopping_edges(self, values: list[int], ways: Iterable[int] = DIRECTIONS) -> list[int]:
        """The empty gaps that limit the arms."""
        return [edge for way in ways for edge in self.near[way][self.room(values, way) :][:1]]

    def cite_drawn(self, state: State, ways: Iterable[int] = DIRECTIONS) -> list[Fact]:
        return [has(edge, LINE) for edge in self.drawn_edges(state.placed, ways)]

    def cite_room(self, state: State, ways: Iterable[int] = DIRECTIONS) -> list[Fact]:
        return [has(edge, EMPTY) for edge in self.stopping_edges(state.placed, ways)]
