"""Inside and outside: a path from face to face changes side each time that it crosses the loop."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.board.graphs import cut_edges, shortest_path
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted, listing
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place
from deduce.mechanics.loop.closing import OnWholeLoop
from deduce.mechanics.loop.sides import face_place
from deduce.reasoning.citing import settled

_MOST_SPELLED_OUT = 2


class InsideOutside(OnWholeLoop):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # An open edge has settled edges all the way round from one face to the other just when it lies on no
        # cycle of open edges.
        for edge in cut_edges(self._links.around, state.placed, (EMPTY, LINE)):
            walk = shortest_path(self._links.round_face, *self._links.faces[edge], state.placed, (OPEN,))
            crossings = sum(state.placed[crossed] == LINE for crossed in walk)
            yield Finding([has(edge, LINE if crossings % 2 else EMPTY)], partial(self._argue, walk, crossings))

    def _argue(self, walk: Sequence[int], crossings: int, state: State, _: Sequence[Fact]) -> Argument:
        tell = self._across_gaps if isinstance(self._links, Links) else self._across_cells
        return Argument(Grounds(settled(state, walk), rules=[self._course.rule]), partial(tell, walk, crossings))

    def _across_cells(self, walk: Sequence[int], crossings: int, shown: Sequence[Fact]) -> Account:
        links, edge = self._links, variable_of(shown[0])
        start, goal = (face_place(links, face) for face in links.faces[edge])
        over = Place(f"settled {links.nouns.gap}s", PATTERN, variables=tuple(walk))
        reason = Clause(
            Phrase("a walk from", start, "round to", goal, "over", over), "cross", counted(crossings, links.nouns.line)
        )
        sides = "opposite sides" if crossings % 2 else "the same side"
        two = Phrase("the two", is_plural=True)
        result = Phrase(Clause(two, "be", f"on {sides} of the {links.nouns.loop}"), ", and", links.stating(shown))
        return Account(links.at([edge], TARGET), [reason], result)

    def _across_gaps(self, walk: Sequence[int], crossings: int, shown: Sequence[Fact]) -> Account:
        links, edge = self._links, variable_of(shown[0])
        ring = [edge, *walk]
        at_rim = [index for index, crossed in enumerate(ring) if OUTSIDE in links.faces[crossed]]
        # The two gaps at the grid's edge are neighbours in the ring; start the list between them.
        start = at_rim[1] if len(at_rim) > 1 and at_rim[1] == at_rim[0] + 1 else 0
        gaps = Place(listing(self._stretches(ring[start:] + ring[:start])), PATTERN, variables=tuple(ring))
        drawing = Phrase("fence off part of the grid", ", from edge to edge," if at_rim else None, "through", gaps)
        others = Phrase(f"the other {links.nouns.gap}s", is_plural=True)
        held = Clause(others, "hold", counted(crossings, links.nouns.line))
        parity = Phrase("the loop comes out as often as it goes in, and", held)
        subject = links.at([edge], TARGET).called(links.gap_name(edge))
        return Account(subject, [drawing, parity], links.stating(shown))

    def _stretches(self, gaps: Sequence[int]) -> Iterator[str]:
        """Gaps side by side are named by the first and the last."""
        for _, group in groupby(gaps, self._grid_line):
            first, *rest = map(self._links.place, group)
            if len(rest) > _MOST_SPELLED_OUT:
                yield f"each gap from {first} to {rest[-1]}"
            else:
                yield from (first, *rest)

    def _grid_line(self, gap: int) -> tuple[str, int]:
        """The line between two rows, or two columns, that the gap is on."""
        y, x = self._links.position(gap)
        return ("rows", y) if y % 2 else ("columns", x)
