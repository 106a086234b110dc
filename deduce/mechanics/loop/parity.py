"""Inside and outside: a path from face to face changes side each time that it crosses the loop."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.graphs import cut_edges, shortest_path
from deduce.board.links import EMPTY, LINE, OUTSIDE
from deduce.core.facts import Fact, has, value_of, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Technique, Words
from deduce.core.voice import counted, listing, sentence
from deduce.mechanics.loop.mechanic import SingleLoop


class InsideOutside(Technique):
    def __init__(self, loop: SingleLoop) -> None:
        self._links = links = loop.links
        self._faces: list[list[tuple[int, int]]] = [[] for _ in {OUTSIDE}.union(*links.faces.values())]
        for edge, (one, other) in links.faces.items():
            self._faces[one].append((edge, other))
            self._faces[other].append((edge, one))

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # An open edge has settled edges all the way round from one face to the other just when it lies on no
        # cycle of open edges.
        for edge in cut_edges(self._links.around, state.placed, (EMPTY, LINE)):
            fence = shortest_path(self._faces, *self._links.faces[edge], state.placed, (OPEN,))
            crossings = sum(state.placed[crossed] == LINE for crossed in fence)
            yield Finding([has(edge, LINE if crossings % 2 else EMPTY)], partial(self._argue, fence, crossings))

    def _argue(self, fence: Sequence[int], crossings: int, state: State, wanted: Sequence[Fact]) -> Argument:
        links, edge = self._links, variable_of(wanted[0])

        def words(_: Sequence[Fact]) -> Words:
            ring = [edge, *fence]
            at_rim = [index for index, crossed in enumerate(ring) if OUTSIDE in links.faces[crossed]]
            meets_rim = bool(at_rim)
            # The two gaps at the grid's edge are neighbours in the ring; start the list between them.
            start = at_rim[1] if len(at_rim) > 1 and at_rim[1] == at_rim[0] + 1 else 0
            gaps = listing(map(links.place, ring[start:] + ring[:start]))
            drawing = f"fence off part of the grid{', from edge to edge,' if meets_rim else ''} through {gaps}"
            parity = (
                f"the loop comes out as often as it goes in, and the other {links.nouns.gap}s "
                f"~hold {counted(crossings, links.nouns.line)}"
            )
            result = f"so {links.place(edge)} ~is {f'a {links.nouns.line}' if value_of(wanted[0]) else 'empty'}"
            return Words(" ".join(map(sentence, (drawing, parity, result))))

        return Argument(words, (has(crossed, state.placed[crossed]) for crossed in fence))
