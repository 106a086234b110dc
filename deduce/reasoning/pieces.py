"""The pieces of a network that are joined up so far, their ways out, and whether they can still all join."""

from deduce.board.edges import EMPTY, Edges
from deduce.board.graphs import components
from deduce.engine.facts import Fact, variable_of
from deduce.engine.state import OPEN
from deduce.engine.tally import Tally


class Pieces(Tally):
    """A piece goes by its leader. Its `members` and `exits` are those at the leader's index."""

    def __init__(self, links: Edges) -> None:
        super().__init__()
        self._links = links
        self._values = [OPEN] * links.variables.stop
        self.leader = list(links.nodes)
        self.members: list[tuple[int, ...]] = [(node,) for node in links.nodes]
        self.exits = [tuple(links.edges_at(node)) for node in links.nodes]
        # These two are lists of one, since a tally can only undo what was set in a list.
        self._is_split = [len(components(links.around, self._values, ())) > 1]
        self._narrow = [tuple(node for node in links.nodes if len(self.exits[node]) == 1)]

    @property
    def is_split(self) -> bool:
        return self._is_split[0]

    @property
    def with_one_exit(self) -> tuple[int, ...]:
        return self._narrow[0]

    def take(self, fact: Fact, before: int, after: int) -> None:
        edge = variable_of(fact)
        if edge not in self._links.ends or before == after or not before & 1 << EMPTY:
            return
        ends = self._links.ends[edge]
        small, large = sorted((self.leader[end] for end in ends), key=lambda leader: len(self.members[leader]))
        if after == 1 << EMPTY:
            self._set(self._values, edge, EMPTY)
            if small != large:
                for leader in (small, large):
                    self._set_exits(leader, tuple(other for other in self.exits[leader] if other != edge))
                if not self.is_split and not self._can_meet(*ends):
                    self._set(self._is_split, 0, True)
        elif not after & 1 << EMPTY and small != large:
            for node in self.members[small]:
                self._set(self.leader, node, large)
            self._set(self.members, large, self.members[large] + self.members[small])
            self._set_exits(large, tuple(set(self.exits[large]).symmetric_difference(self.exits[small])))
            self._set_exits(small, ())

    def _set_exits(self, leader: int, exits: tuple[int, ...]) -> None:
        if (len(exits) == 1) != (len(self.exits[leader]) == 1):
            self._set(self._narrow, 0, tuple(sorted({leader}.symmetric_difference(self.with_one_exit))))
        self._set(self.exits, leader, exits)

    def _can_meet(self, one: int, other: int) -> bool:
        """Spread from both in turn, so that the search costs no more than the smaller piece, or a short way round."""
        side_of, queues = {one: 0, other: 1}, ([one], [other])
        for turn in range(2 * len(self.leader)):
            index, side = divmod(turn, 2)
            if index == len(queues[side]):
                break
            for edge, node in self._links.around[queues[side][index]]:
                if self._values[edge] == EMPTY:
                    continue
                if node not in side_of:
                    side_of[node] = side
                    queues[side].append(node)
                elif side_of[node] != side:
                    return True
        return False
