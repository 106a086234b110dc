"""Which faces are known to be on the same side of the loop, or on opposite sides, from the settled edges alone."""

from collections.abc import Iterable, Iterator, Sequence

from deduce.board.edges import LINE, PlaneEdges
from deduce.board.graphs import shortest_path
from deduce.engine.state import OPEN


class Sides:
    """Faces with one `patch` are joined by settled edges, and `shade` tells the patch's two sides apart."""

    def __init__(self, links: PlaneEdges, values: Sequence[int]) -> None:
        self._links = links
        self._values = values
        graph = links.round_face
        self.patch = patch = [-1] * len(graph)
        self.shade = shade = [0] * len(graph)
        self.patches: dict[int, list[int]] = {}
        for first in range(len(graph)):
            if patch[first] < 0:
                patch[first] = first
                members = self.patches[first] = [first]
                for face in members:
                    for edge, other in graph[face]:
                        if patch[other] < 0 and values[edge] != OPEN:
                            patch[other], shade[other] = first, shade[face] ^ values[edge]
                            members.append(other)

    def is_consistent(self) -> bool:
        """Whether every walk between two faces tells the same story."""
        values, shade = self._values, self.shade
        return all(values[e] in (OPEN, shade[one] ^ shade[other]) for e, (one, other) in self._links.faces.items())

    def walk(self, start: int, goal: int) -> list[int]:
        """Settled edges that lead from one face of a patch to another."""
        return shortest_path(self._links.round_face, start, goal, self._values, (OPEN,))

    def spread(self, start: int, barred: Iterable[int] = ()) -> list[int]:
        """The faces that the side of `start` could reach from it: over no line, and none of the other shade."""
        values, patch, shade = self._values, self.patch, self.shade
        found, seen = [start], {start, *barred}
        for face in found:
            for edge, other in self._links.round_face[face]:
                is_foreign = patch[other] == patch[start] and shade[other] != shade[start]
                if other not in seen and values[edge] != LINE and not is_foreign:
                    seen.add(other)
                    found.append(other)
        return found

    def sides(self) -> Iterator[list[int]]:
        """The faces of each side of each patch that has more than one."""
        for members in self.patches.values():
            for shade in (0, 1):
                if len(side := [face for face in members if self.shade[face] == shade]) > 1:
                    yield side

    def cut_off(self) -> Iterator[tuple[list[int], int, int]]:
        """Each side that can't be one piece: an area, with a face of that side in it and one beyond it."""
        for side in self.sides():
            area = self.spread(side[0])
            if beyond := set(side).difference(area):
                yield area, side[0], min(beyond)
