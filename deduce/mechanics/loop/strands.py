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
    nodes: Sequence[int]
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

    def strands(self, values: Sequence[int]) -> list[Strand]:
        """None at all if the lines branch anywhere."""
        ends = self.links.ends
        lines_at: dict[int, list[int]] = {}
        for edge, pair in ends.items():
            if values[edge] == LINE:
                for node in pair:
                    lines_at.setdefault(node, []).append(edge)
        if any(len(lines) > 2 for lines in lines_at.values()):
            return []
        found = []
        for start in [*(node for node, lines in lines_at.items() if len(lines) == 1), *lines_at]:
            if start not in lines_at:
                continue
            strand, node, edge = Strand([], []), start, -1
            while node in lines_at:
                lines = lines_at.pop(node)
                strand.nodes.append(node)
                onward = lines[-1] if lines[0] == edge else lines[0]
                if onward != edge:
                    edge = onward
                    strand.edges.append(edge)
                    node = sum(ends[edge]) - node
            found.append(strand)
        return found

    def closing(self, values: Sequence[int], end: int, other_end: int) -> tuple[Strand, Leftover] | None:
        """The strand with these two ends, if joining them would leave something out."""
        for strand in self.strands(values):
            if {strand.nodes[0], strand.nodes[-1]} == {end, other_end}:
                leftover = self.leftover(values, strand.nodes)
                return (strand, leftover) if leftover else None
        return None

    def leftover(self, values: Sequence[int], nodes: Collection[int]) -> Leftover | None:
        """A stop, or failing that a line, that lies clear of these nodes."""
        members = set(nodes)
        for node, clue in self.stops.items():
            if node not in members:
                return Leftover(self.links.name(node), [node], clues=(clue,))
        for edge, pair in self.links.ends.items():
            if values[edge] == LINE and members.isdisjoint(pair):
                return Leftover(f"the {self.links.nouns.line} {self.links.place(edge)}", pair, [edge])
        return None
