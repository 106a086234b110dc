"""There is only one loop: it may not close early, and once it has closed nothing else is drawn."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY
from deduce.board.links import Links
from deduce.engine.english import listing, sentence
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover, Strand


class OnWholeLoop(Technique):
    def __init__(self, loop: SingleLoop) -> None:
        self._course = loop.course
        self._links = loop.links

    def units(self) -> Sequence[None]:
        return [None]


class NoEarlyLoop(OnWholeLoop):
    is_incremental = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for edge in sorted(self._course.ends(state).closers()):
            if state.placed[edge] == OPEN:
                strand = self._course.strand_through(state.placed, self._links.ends[edge][0])
                if leftover := self._course.leftover(state.placed, strand.nodes, [edge, *strand.edges]):
                    yield Finding([has(edge, EMPTY)], partial(self._argue, strand, leftover))

    def _argue(self, strand: Strand, leftover: Leftover, state: State, wanted: Sequence[Fact]) -> OldArgument:
        links, edge = self._links, variable_of(wanted[0])
        leftover = self._course.nearest_leftover(state, strand.nodes, links.ends[edge][0]) or leftover

        def words(_: Sequence[Fact]) -> OldWords:
            move = f"joining {links.pair_name(edge)}" if isinstance(links, Links) else f"a {links.line_name(edge)}"
            reason = f"{move} would {leftover.left_out_by(len(strand.edges) + 1, links)}"
            return OldWords(sentence(f"{reason}, so that {links.nouns.gap} ~is empty"))

        return OldArgument(words, [*strand.premises, *leftover.premises], leftover.clues)


class ClosingCorridor(OnWholeLoop):
    """A corridor is a row of nodes that have just two open edges each: the loop takes all of it or none."""

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        links, ends = self._links, self._course.ends(state)
        for start, end in enumerate(ends.far):
            if start < end and ends.lines_at[start] == 1:
                for entrance, node in links.around[start]:
                    if state.placed[entrance] == OPEN:
                        yield from self._follow(state, start, entrance, node, end)

    def _follow(self, state: State, start: int, entrance: int, node: int, end: int) -> Iterator[Finding]:
        corridor, edges = [], [entrance]
        while True:
            lines, open_edges = self._links.sorted_at(state, node)
            if lines or len(open_edges) != 2:
                break
            corridor.append(node)
            edges.append(sum(open_edges) - edges[-1])
            node = self._links.across(edges[-1], node)
        if corridor and node == end:
            strand = self._course.strand_through(state.placed, start)
            if leftover := self._course.leftover(state.placed, [*strand.nodes, *corridor], [*strand.edges, *edges]):
                yield Finding([has(entrance, EMPTY)], partial(self._argue, strand, corridor, edges, leftover))

    def _argue(
        self,
        strand: Strand,
        corridor: Sequence[int],
        edges: Sequence[int],
        leftover: Leftover,
        state: State,
        wanted: Sequence[Fact],
    ) -> OldArgument:
        links, (start, *_, end) = self._links, strand.nodes
        leftover = self._course.nearest_leftover(state, [*strand.nodes, *corridor], start) or leftover

        def words(_: Sequence[Fact]) -> OldWords:
            if isinstance(links, Links):
                entry = f"going {links.ways(start, edges[:1])} from {links.spot(start)}"
                onward = f"through {listing(map(links.spot, corridor))} to {links.spot(end)}"
            else:
                entry, onward = f"after {links.gap_name(edges[0])}", f"on along {links.named(edges[1:])}"
            lines = (
                f"{entry}, the {links.nouns.loop} would have no choice but to run {onward}",
                f"that would {leftover.left_out_by(len(strand.edges) + len(edges), links)}",
                f"so {links.old_stating(wanted[0])}",
            )
            return OldWords(" ".join(map(sentence, lines)))

        premises = [*strand.premises, *(fact for node in corridor for fact in links.empties_at(state, node))]
        cells = [cell for edge in edges for cell in links.cells(edge)]
        return OldArgument(words, [*premises, *leftover.premises], leftover.clues, nodes=cells)


class LoopClosed(OnWholeLoop):
    is_incremental = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for node in self._course.ends(state).closed_at:
            if rest := [has(edge, EMPTY) for edge in self._links.variables if state.placed[edge] == OPEN]:
                yield Finding(rest, partial(self._argue, node))

    def _argue(self, node: int, state: State, _: Sequence[Fact]) -> OldArgument:
        nouns, closed = self._links.nouns, "closed" if self._links.frame is None else "finished"
        text = f"the {nouns.loop} ~is {closed}, so every {nouns.gap} that is still open ~is empty"
        return OldArgument(lambda _: OldWords(sentence(text)), self._course.strand_through(state.placed, node).premises)
