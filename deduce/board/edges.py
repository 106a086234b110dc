"""A layer seen as a graph, whose variables are the edges. Loops and networks know no more of the board than this."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from deduce.board.grid import DIRECTION_NAMES, Grid, Position, opposite
from deduce.board.layer import BoardLayer, Choice, Gesture
from deduce.engine.english import listing, plural
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.model import Leg
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, TARGET, Clause, Place, Role, Series, Words

EMPTY, LINE = 0, 1
OUTSIDE = 0  # the face round the grid


class Nouns(NamedTuple):
    """A genre's words for a node, a drawn edge, the place for one, and all the drawn edges together."""

    node: str = "cell"
    line: str = "line"
    gap: str = "gap"
    loop: str = "loop"

    @property
    def nodes_are_cells(self) -> bool:
        """If links join anything else, such as islands, those are drawn and the cells are not."""
        return self.node == "cell"


class Edges(BoardLayer):
    """A subclass calls `join` for each edge, in the order of the variables."""

    gesture = Gesture.CYCLE

    def __init__(self, grid: Grid, first_variable: int, nouns: Nouns, nodes: int) -> None:
        super().__init__(range(first_variable, first_variable), 1 << EMPTY | 1 << LINE)
        self.grid = grid
        self.nouns = nouns
        self.nodes = range(nodes)
        self.ends: dict[int, tuple[int, int]] = {}
        # The two faces of the drawing that each edge parts.
        self.faces: dict[int, tuple[int, int]] = {}
        self.toward: list[dict[int, int]] = [{} for _ in self.nodes]
        # The node that stands for the whole frame, where lines may end on it.
        self.frame: int | None = None

    def join(self, node: int, direction: int, other: int) -> int:
        edge = self.variables.stop
        self.variables = range(self.variables.start, edge + 1)
        self.ends[edge] = node, other
        self.toward[node][direction] = self.toward[other][opposite(direction)] = edge
        return edge

    @cached_property
    def around(self) -> list[list[tuple[int, int]]]:
        """For each node, its edges with the node at their far end."""
        edges_at = [[edges[way] for way in sorted(edges)] for edges in self.toward]
        if self.frame is not None:
            edges_at[self.frame] = [edge for edge, ends in self.ends.items() if self.frame in ends]
        return [[(edge, self.across(edge, node)) for edge in edges] for node, edges in enumerate(edges_at)]

    @cached_property
    def round_face(self) -> list[list[tuple[int, int]]]:
        """For each face, its edges with the face beyond."""
        graph: list[list[tuple[int, int]]] = [[] for _ in range(1 + max(map(max, self.faces.values()), default=0))]
        for edge, (one, other) in self.faces.items():
            graph[one].append((edge, other))
            graph[other].append((edge, one))
        return graph

    @cached_property
    def edge_at(self) -> dict[Position, int]:
        return {self.position(edge): edge for edge in self.variables}

    def across(self, edge: int, node: int) -> int:
        first, second = self.ends[edge]
        return second if node == first else first

    def edges_at(self, node: int) -> list[int]:
        return [edge for edge, _ in self.around[node]]

    def straight_on(self, node: int, direction: int, most: int | None = None) -> list[int]:
        """The edges in one direction from a node, as far as the frame."""
        edges: list[int] = []
        while len(edges) != most and direction in self.toward[node]:
            edges.append(self.toward[node][direction])
            node = self.across(edges[-1], node)
        return edges

    def sorted_at(self, state: State, node: int) -> tuple[list[int], list[int]]:
        return self.sorted_by(state.placed, node)

    def sorted_by(self, values: Sequence[int], node: int) -> tuple[list[int], list[int]]:
        """The node's lines, and its edges that are still open."""
        lines, open_edges = [], []
        for edge, _ in self.around[node]:
            value = values[edge]
            if value == LINE:
                lines.append(edge)
            elif value == OPEN:
                open_edges.append(edge)
        return lines, open_edges

    def empties_at(self, state: State, node: int) -> list[Fact]:
        return [has(edge, EMPTY) for edge, _ in self.around[node] if state.placed[edge] == EMPTY]

    def drawn(self, values: Sequence[int]) -> list[int]:
        return [edge for edge in self.variables if values[edge] > EMPTY]

    def direction(self, node: int, edge: int) -> int:
        return next(way for way, other in self.toward[node].items() if other == edge)

    def ways(self, node: int, edges: Iterable[int], joint: str = "and") -> str:
        """Such as "up and left"."""
        return listing((DIRECTION_NAMES[way] for way in sorted(self.direction(node, edge) for edge in edges)), joint)

    @property
    def title(self) -> str:
        return f"{self.nouns.line.capitalize()}s"

    def label(self, value: int) -> str:
        return "x" if value == EMPTY else self.value_name(value)

    def sign(self, variable: int, value: int) -> str:
        return self.value_name(value)

    def choices(self, variable: int) -> list[Choice]:
        return [Choice(has(variable, LINE), "line"), Choice(has(variable, EMPTY), "cross")]

    def reading(self, state: State, variable: int) -> int | None:
        """Just the lines that are drawn, since crosses may be left out."""
        return min(bits(state.candidates[variable]), default=None)

    def pointer(self, variable: int) -> str:
        return self.gap_name(variable)

    @abstractmethod
    def gap_name(self, edge: int) -> str: ...

    @abstractmethod
    def name(self, node: int) -> str:
        """A node as a player finds it: by its clue, if it has one."""

    @abstractmethod
    def spot(self, node: int) -> str:
        """A node by its place alone."""

    def spot_briefly(self, node: int) -> str:
        """For a sentence that follows a line, and so names many places."""
        return self.spot(node)

    def node_id(self, node: int) -> str:
        """For the name of a rule instance."""
        return self.spot(node)

    @abstractmethod
    def cells_at(self, nodes: Iterable[int]) -> list[int]:
        """The cells that the nodes are in or between."""

    @abstractmethod
    def group(self, nodes: Sequence[int], role: Role) -> Place:
        """Several nodes. A large group goes by its first."""

    def lettered_group(self, nodes: Sequence[int], role: Role, letter: str = "G") -> Place:
        """For a step with a picture of its own, in which a large group can be pointed at."""
        return self.group(nodes, role)

    @abstractmethod
    def whereabouts(self, edge: int) -> str:
        """Such as "between r1c1 and r1c2"."""

    def named(self, edges: Sequence[int], near: Sequence[int] = ()) -> str:
        """Edges in a sentence. `near` has the cells that the reader is looking at."""
        return listing(map(self.place, edges))

    def named_briefly(self, edges: Sequence[int]) -> str:
        """For a sentence that follows a line, and so names many places."""
        return self.named(edges)

    def line_name(self, edge: int) -> str:
        """Without an article."""
        return f"{self.nouns.line} {self.place(edge)}"

    def node(self, node: int, role: Role) -> Place:
        """By its clue, if it has one."""
        return Place(self.name(node), role, tuple(self.cells_at([node])))

    def point(self, node: int, role: Role) -> Place:
        """A node by its place alone."""
        return self.node(node, role).called(self.spot(node))

    def at(self, variables: Iterable[int], role: Role, near: Sequence[int] = ()) -> Place:
        edges = tuple(variables)
        return Place(self.named(edges, near), role, variables=edges, is_plural=len(edges) > 1)

    def line(self, edge: int, role: Role) -> Place:
        return Place(f"the {self.line_name(edge)}", role, variables=(edge,))

    def stretch(self, fact: Fact) -> tuple[int, ...]:
        is_drawn = (value_of(fact) != EMPTY) == is_placement(fact)
        return self.ends[variable_of(fact)] if is_drawn else ()

    def running(self, variables: Sequence[int], legs: Sequence[Leg]) -> tuple[Place, Words]:
        is_single = self.domain_of(variables[0]).bit_count() == 2
        line = Place(f"the {self.nouns.loop if is_single else self.nouns.line}", PATTERN, variables=tuple(variables))
        return line, Clause(line, "be", "forced", self._from_and_to(legs))

    def _from_and_to(self, legs: Sequence[Leg]) -> Words:
        return Series(f"from {self.spot_briefly(start)} to {self.spot_briefly(end)}" for start, end in legs)

    def stating(self, facts: Sequence[Fact], near: Sequence[int] = ()) -> Words:
        """`near` has the cells that the reader is looking at."""
        clauses = []
        if lines := [variable_of(fact) for fact in facts if value_of(fact) == LINE]:
            drawn = plural(len(lines), f"a {self.nouns.line}", f"{self.nouns.line}s")
            clauses.append(Clause(self.at(lines, TARGET, near), "be", drawn))
        if gaps := [variable_of(fact) for fact in facts if value_of(fact) == EMPTY]:
            clauses.append(Clause(self.at(gaps, TARGET, near), "be", "empty"))
        return Series(clauses)


class PlaneEdges(Edges):
    """Edges that never cross, so that a loop of them has two sides."""

    @abstractmethod
    def face_name(self, face: int) -> str: ...

    @abstractmethod
    def cells_round(self, faces: Iterable[int]) -> list[int]:
        """The cells that the faces are, or lie between."""
