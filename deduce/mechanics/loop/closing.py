"""There is only one loop: it may not close early, and once it has closed nothing else is drawn."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import DRAWN_PER_MOVE, Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, PATTERN, TARGET, Clause, Phrase, Place
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.strands import Leftover, Strand

_MOST_NAMED = 2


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
                    load = Load(length=len(strand.edges) // DRAWN_PER_MOVE)
                    yield Finding([has(edge, EMPTY)], partial(self._argue, strand, leftover), load)

    def _argue(self, strand: Strand, leftover: Leftover, state: State, wanted: Sequence[Fact]) -> Argument:
        links, edge = self._links, variable_of(wanted[0])
        leftover = self._course.nearest_leftover(state, strand.nodes, links.ends[edge][0]) or leftover

        def account(_: Sequence[Fact]) -> Account:
            gap = links.at([edge], TARGET)
            move = f"joining {links.pair_name(edge)}" if isinstance(links, Links) else f"a {links.line_name(edge)}"
            closing = leftover.left_out_by(len(strand.edges) + 1, links, strand.edges)
            result = Clause(gap.called(f"that {links.nouns.gap}"), "be", "empty")
            gist = Phrase(gap.called(move), f"would end the {links.nouns.loop} too soon")
            reason = Phrase(gap.called(move), "would", closing)
            return Account(gap.called(links.gap_name(edge)), [reason], result, gist=gist)

        return Argument(Grounds(strand.premises + leftover.premises) + self._course.too_short(leftover), account)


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
            edges.append(next(edge for edge in open_edges if edge != edges[-1]))
            node = self._links.across(edges[-1], node)
        if corridor and node == end:
            strand = self._course.strand_through(state.placed, start)
            if leftover := self._course.leftover(state.placed, [*strand.nodes, *corridor], [*strand.edges, *edges]):
                load = Load(length=len(corridor) + len(strand.edges) // DRAWN_PER_MOVE)
                yield Finding([has(entrance, EMPTY)], partial(self._argue, strand, corridor, edges, leftover), load)

    def _argue(
        self,
        strand: Strand,
        corridor: Sequence[int],
        edges: Sequence[int],
        leftover: Leftover,
        state: State,
        wanted: Sequence[Fact],
    ) -> Argument:
        links = self._links
        start, *_, end = strand.nodes
        leftover = self._course.nearest_leftover(state, [*strand.nodes, *corridor], start) or leftover
        empties = [fact for node in corridor for fact in links.empties_at(state, node)]

        def account(shown: Sequence[Fact]) -> Account:
            if isinstance(links, Links):
                entry = f"going {links.ways(start, edges[:1])} from {links.spot(start)}"
                onward = f"through {listing(map(links.spot, corridor))} to {links.spot(end)}"
            else:
                entry, onward = f"after {links.gap_name(edges[0])}", f"on along {links.named(edges[1:])}"
            entrance = links.at(edges[:1], TARGET).called(entry)
            route = Place(onward, CASE, variables=tuple(edges), supposed=tuple(has(edge, LINE) for edge in edges))
            if len(corridor) > _MOST_NAMED:
                route = replace(route, name="along route A to its other end", letter="A")
            no_choice = Place("no choice", BLOCKER, variables=tuple(map(variable_of, empties)))
            closing = leftover.left_out_by(len(strand.edges) + len(edges), links, strand.edges)
            reasons = [
                Phrase(entrance, f", the {links.nouns.loop} would have", no_choice, "but to run", route),
                Phrase("that would", closing),
            ]
            subject = links.point(start, PATTERN).called(f"the {links.nouns.loop}'s end at {links.spot(start)}")
            gist = Phrase(entrance, f", the {links.nouns.loop} would have no turning until it closed too soon")
            return Account(subject, reasons, links.stating(shown), gist=gist)

        marks = Grounds(strand.premises + empties + leftover.premises)
        return Argument(marks + self._course.too_short(leftover), account)


class LoopClosed(OnWholeLoop):
    is_incremental = True

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        for node in self._course.ends(state).closed_at:
            if rest := [has(edge, EMPTY) for edge in self._links.variables if state.placed[edge] == OPEN]:
                yield Finding(rest, partial(self._argue, node))

    def _argue(self, node: int, state: State, _: Sequence[Fact]) -> Argument:
        nouns = self._links.nouns
        closed = "closed" if self._links.frame is None else "finished"
        strand = self._course.strand_through(state.placed, node)

        def account(shown: Sequence[Fact]) -> Account:
            loop = strand.place(f"the {nouns.loop}")
            rest = Place(f"every {nouns.gap} that is still open", TARGET, variables=tuple(map(variable_of, shown)))
            return Account(loop, [Clause(loop, "be", closed)], Clause(rest, "be", "empty"))

        return Argument(Grounds(strand.premises, rules=[self._course.rule]), account)
