"""Which faces are known to be on the same side of the loop, or on opposite sides, from the settled edges alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple, TypeVar

from deduce.board.edges import LINE, PlaneEdges
from deduce.board.graphs import components, shortest_path
from deduce.engine.state import OPEN
from deduce.engine.words import PATTERN, Place

_UNSEEN = -1

Shortcut = TypeVar("Shortcut")


def face_place(links: PlaneEdges, face: int) -> Place:
    return Place(links.face_name(face), PATTERN, tuple(links.cells_round([face])))


class Relation(NamedTuple):
    one: int
    other: int
    # 1 if the two faces are on opposite sides, and 0 if they are on the same.
    differ: int

    def far_from(self, face: int) -> int:
        return self.other if face == self.one else self.one


class Clusters:
    """The faces that empty edges join. `index` says which cluster each face is in."""

    def __init__(self, links: PlaneEdges, values: Sequence[int]) -> None:
        self.faces = components(links.round_face, values, (LINE, OPEN))
        self.index = [0] * len(links.round_face)
        for index, faces in enumerate(self.faces):
            for face in faces:
                self.index[face] = index


class SplitSide(NamedTuple):
    """An area that a side can't leave, with a face of that side within it and one beyond it."""

    area: list[int]
    within: int
    beyond: int


class Sides:
    """Faces that settled edges join are a group, which goes by its `leader`. `colour` tells its two sides apart.

    Colours are 0 and 1, as are empty and line: so the edge between two faces is the exclusive or of their colours.
    """

    def __init__(self, links: PlaneEdges, values: Sequence[int]) -> None:
        self._links = links
        self._values = values
        graph = links.round_face
        self.leader = leader = [_UNSEEN] * len(graph)
        self.colour = colour = [0] * len(graph)
        self.groups: dict[int, list[int]] = {}
        for first in range(len(graph)):
            if leader[first] == _UNSEEN:
                leader[first] = first
                members = self.groups[first] = [first]
                for face in members:
                    for edge, other in graph[face]:
                        if leader[other] == _UNSEEN and values[edge] != OPEN:
                            leader[other], colour[other] = first, colour[face] ^ values[edge]
                            members.append(other)

    def are_related(self, one: int, other: int) -> bool:
        return self.leader[one] == self.leader[other]

    def are_alike(self, one: int, other: int) -> bool:
        return self.are_related(one, other) and self.colour[one] == self.colour[other]

    def relate(self, one: int, other: int, differ: int) -> None:
        """Takes in something that no edge shows."""
        if self.are_related(one, other):
            return
        kept, lost = sorted((self.leader[one], self.leader[other]), key=lambda leader: -len(self.groups[leader]))
        flip = self.colour[one] ^ self.colour[other] ^ differ
        for face in self.groups[lost]:
            self.leader[face] = kept
            self.colour[face] ^= flip
        self.groups[kept] += self.groups.pop(lost)

    def is_consistent(self) -> bool:
        """Whether all walks between two faces agree."""
        values, colour = self._values, self.colour
        return all(values[e] in (OPEN, colour[one] ^ colour[other]) for e, (one, other) in self._links.faces.items())

    def walk(self, start: int, goal: int) -> list[int]:
        """Settled edges that lead from one face of a group to another."""
        return shortest_path(self._links.round_face, start, goal, self._values, (OPEN,))

    def cheapest_walk(
        self, start: int, goal: int, shortcuts_at: Callable[[int], Iterable[tuple[Shortcut, int]]], shortcut_cost: int
    ) -> list[int | Shortcut]:
        """The steps from `goal` back to `start`, by Dijkstra's method. The two must be related.

        A settled edge costs 1. `shortcuts_at` gives a face's other steps, each with the face that it leads to.
        """
        came_from: dict[int, tuple[int | Shortcut, int]] = {}
        costs, queue = {start: 0}, [(0, start)]
        while True:
            _, face = heappop(queue)
            if face == goal:
                break
            edges = [(edge, other) for edge, other in self._links.round_face[face] if self._values[edge] != OPEN]
            steps: list[tuple[int | Shortcut, int]] = [*edges, *shortcuts_at(face)]
            for step, other in steps:
                cost = costs[face] + (1 if isinstance(step, int) else shortcut_cost)
                if other not in costs or cost < costs[other]:
                    costs[other] = cost
                    came_from[other] = step, face
                    heappush(queue, (cost, other))
        walk = []
        while face != start:
            step, face = came_from[face]
            walk.append(step)
        return walk

    def spread(self, start: int, barred: Iterable[int] = ()) -> list[int]:
        """The faces that the side of `start` could reach from it: over no line, and none of the other colour."""
        values, leader, colour = self._values, self.leader, self.colour
        found, seen = [start], {start, *barred}
        for face in found:
            for edge, other in self._links.round_face[face]:
                is_opposite = leader[other] == leader[start] and colour[other] != colour[start]
                if other not in seen and values[edge] != LINE and not is_opposite:
                    seen.add(other)
                    found.append(other)
        return found

    def sides(self) -> Iterator[list[int]]:
        """The faces of each side of each group, where there are more than one."""
        for members in self.groups.values():
            for colour in (0, 1):
                if len(side := [face for face in members if self.colour[face] == colour]) > 1:
                    yield side

    def cut_off(self) -> Iterator[SplitSide]:
        """Each side that can't be one piece."""
        for side in self.sides():
            area = self.spread(side[0])
            if beyond := set(side).difference(area):
                yield SplitSide(area, side[0], min(beyond))
