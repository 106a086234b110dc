"""There is only one loop: it may not close early, and once it has closed nothing else is drawn."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.links import EMPTY
from deduce.core.facts import Fact, has, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import listing, sentence
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover, Strand


class _OnStrands(Technique):
    def __init__(self, loop: SingleLoop) -> None:
        self._course = loop.course
        self._links = loop.links

    def units(self) -> Sequence[None]:
        return [None]


class NoEarlyLoop(_OnStrands):
    """A loop that would take in everything but get a clue wrong is left to that clue's own techniques."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for strand in self._course.strands(state.placed):
            for edge, other in self._links.around[strand.nodes[0]]:
                closes = other == strand.nodes[-1] and state.placed[edge] == OPEN
                if closes and (leftover := self._course.leftover(state.placed, strand.nodes)):
                    yield Finding([has(edge, EMPTY)], partial(self._argue, strand, leftover))

    def _argue(self, strand: Strand, leftover: Leftover, state: State, wanted: Sequence[Fact]) -> Argument:
        links = self._links

        def words(_: Sequence[Fact]) -> Words:
            ends = listing(links.grid.name(node) for node in links.ends[variable_of(wanted[0])])
            reason = f"joining {ends} would {leftover.left_out_by(len(strand.edges) + 1, links)}"
            return Words(sentence(f"{reason}, so that {links.nouns.gap} ~is empty"))

        return Argument(words, [*strand.premises, *leftover.premises], leftover.clues)


class ClosingCorridor(_OnStrands):
    """A corridor is a row of nodes that have just two open edges each: the loop takes all of it or none."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for strand in self._course.strands(state.placed):
            for entrance, node in self._links.around[strand.nodes[0]]:
                if state.placed[entrance] != OPEN:
                    continue
                corridor, edge = [], entrance
                while True:
                    lines, open_edges = self._links.sorted_at(state, node)
                    if lines or len(open_edges) != 2:
                        break
                    corridor.append(node)
                    edge = sum(open_edges) - edge
                    node = self._links.across(edge, node)
                closes = corridor and node == strand.nodes[-1]
                if closes and (leftover := self._course.leftover(state.placed, [*strand.nodes, *corridor])):
                    yield Finding([has(entrance, EMPTY)], partial(self._argue, strand, corridor, leftover))

    def _argue(
        self, strand: Strand, corridor: Sequence[int], leftover: Leftover, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        links, (start, *_, end) = self._links, strand.nodes

        def words(_: Sequence[Fact]) -> Words:
            way, through = links.ways(start, [variable_of(wanted[0])]), listing(map(links.grid.name, corridor))
            lines = (
                f"going {way} from {links.grid.name(start)}, the loop would have no choice but to run through "
                f"{through} to {links.grid.name(end)}",
                f"that would {leftover.left_out_by(len(strand.nodes) + len(corridor), links)}",
                f"so {links.stating(wanted[0])}",
            )
            return Words(" ".join(map(sentence, lines)))

        walls = [fact for node in corridor for fact in links.empties_at(state, node)]
        return Argument(words, [*strand.premises, *walls, *leftover.premises], leftover.clues, nodes=corridor)


class LoopClosed(_OnStrands):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for strand in self._course.strands(state.placed):
            if strand.is_closed:
                rest = [has(edge, EMPTY) for edge in self._links.variables if state.placed[edge] == OPEN]
                if rest:
                    yield Finding(rest, partial(self._argue, strand))

    def _argue(self, strand: Strand, state: State, _: Sequence[Fact]) -> Argument:
        text = f"the loop ~is closed, so every {self._links.nouns.gap} that is still open ~is empty"
        return Argument(lambda _: Words(sentence(text)), strand.premises)
