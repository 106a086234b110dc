"""The pieces of loop drawn so far, and what a piece would leave out if it were the whole."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from deduce.board.links import LINE, Links
from deduce.core.facts import Fact, has
from deduce.core.voice import counted


class Strand(NamedTuple):
    nodes: list[int]
    edges: list[int]

    @property
    def is_closed(self) -> bool:
        return len(self.nodes) == len(self.edges)

    @property
    def premises(self) -> list[Fact]:
        return [has(edge, LINE) for edge in self.edges]


class Leftover(NamedTuple):
    """Something that the loop has to take in."""

    name: str
    edges: Sequence[int] = ()
    clues: Sequence[str] = ()

    @property
    def premises(self) -> list[Fact]:
        return [has(edge, LINE) for edge in self.edges]

    def left_out_by(self, length: int, links: Links) -> str:
        return f"close a loop of {counted(length, links.nouns.line)} that leaves out {self.name}"


class Course:
    """The graph, with the nodes that the loop must stop at and the clue that says so for each."""

    def __init__(self, links: Links, stops: Mapping[int, str]) -> None:
        self.links = links
        self.stops = stops
        # Several techniques ask for the strands of the same position, one after another.
        self._latest: tuple[list[int], list[Strand]] = [], []

    def strands(self, values: list[int]) -> list[Strand]:
        if values != self._latest[0]:
            found, seen = [], set[int]()
            for edge, (node, _) in self.links.ends.items():
                if values[edge] == LINE and edge not in seen:
                    found.append(self.strand_through(values, node))
                    seen.update(found[-1].edges)
            self._latest = values.copy(), found
        return self._latest[1]

    def strand_through(self, values: Sequence[int], node: int) -> Strand:
        """Followed both ways from the node, up to an end or a branch. A node with no lines is a strand by itself."""
        around = self.links.around
        strand = Strand([node], [])
        for edge, here in [(edge, other) for edge, other in around[node] if values[edge] == LINE][:2]:
            strand.nodes.reverse()
            strand.edges.reverse()
            while True:
                strand.edges.append(edge)
                if here == node:
                    return strand
                strand.nodes.append(here)
                onward = [step for step in around[here] if step[0] != edge and values[step[0]] == LINE]
                if len(onward) != 1:
                    break
                edge, here = onward[0]
        return strand

    def closing(self, values: Sequence[int], end: int, other_end: int) -> tuple[Strand, Leftover] | None:
        """The strand with these two ends, if joining them would leave something out."""
        strand = self.strand_through(values, end)
        if strand.nodes[-1] == other_end and (leftover := self.leftover(values, strand.nodes)):
            return strand, leftover
        return None

    def leftover(self, values: Sequence[int], nodes: Collection[int]) -> Leftover | None:
        """A stop, or failing that a line, that lies clear of these nodes."""
        members = set(nodes)
        for node, clue in self.stops.items():
            if node not in members:
                return Leftover(self.links.name(node), clues=(clue,))
        for edge, pair in self.links.ends.items():
            if values[edge] == LINE and members.isdisjoint(pair):
                return Leftover(f"the {self.links.nouns.line} {self.links.place(edge)}", [edge])
        return None
