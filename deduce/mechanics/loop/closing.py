"""There is only one loop: it may not close early, and once it has closed nothing else is drawn."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.links import EMPTY
from deduce.core.facts import Fact, has, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import counted, listing, sentence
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
            loop = f"a loop of {counted(len(strand.edges) + 1, links.nouns.line)}"
            reason = f"joining {ends} would close {loop} and leave out {leftover.name}"
            return Words(sentence(f"{reason}, so that {links.nouns.gap} ~is empty"))

        return Argument(words, [*strand.premises, *leftover.premises], leftover.clues)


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
