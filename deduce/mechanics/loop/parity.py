"""Inside and outside: a path from face to face changes side each time that it crosses the loop."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.board.graphs import cut_edges, shortest_path
from deduce.board.links import Links
from deduce.engine.english import counted, listing, sentence
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.loop.closing import OnWholeLoop

_MOST_SPELLED_OUT = 2


class InsideOutside(OnWholeLoop):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # An open edge has settled edges all the way round from one face to the other just when it lies on no
        # cycle of open edges.
        for edge in cut_edges(self._links.around, state.placed, (EMPTY, LINE)):
            fence = shortest_path(self._links.round_face, *self._links.faces[edge], state.placed, (OPEN,))
            crossings = sum(state.placed[crossed] == LINE for crossed in fence)
            yield Finding([has(edge, LINE if crossings % 2 else EMPTY)], partial(self._argue, fence, crossings))

    def _stretches(self, gaps: Sequence[int]) -> Iterator[str]:
        """Gaps side by side are named by the first and the last."""
        links = self._links
        for _, group in groupby(
            gaps, lambda gap: max((half & 1, axis, half) for axis, half in enumerate(links.position(gap)))
        ):
            first, *rest = map(links.place, group)
            yield from [f"each gap from {first} to {rest[-1]}"] if len(rest) > _MOST_SPELLED_OUT else [first, *rest]

    def _argue(self, fence: Sequence[int], crossings: int, state: State, wanted: Sequence[Fact]) -> OldArgument:
        links, edge = self._links, variable_of(wanted[0])

        def across_cells(_: Sequence[Fact]) -> OldWords:
            start, goal = map(links.face_name, links.faces[edge])
            crossed = f"~crosses {counted(crossings, links.nouns.line)}"
            lines = (
                f"a walk from {start} round to {goal} over settled {links.nouns.gap}s {crossed}",
                f"so the two ~are on {'opposite sides' if crossings % 2 else 'the same side'} of the "
                f"{links.nouns.loop}, and {links.old_stating(wanted[0])}",
            )
            return OldWords(" ".join(map(sentence, lines)))

        def across_gaps(_: Sequence[Fact]) -> OldWords:
            ring = [edge, *fence]
            at_rim = [index for index, crossed in enumerate(ring) if OUTSIDE in links.faces[crossed]]
            meets_rim = bool(at_rim)
            # The two gaps at the grid's edge are neighbours in the ring; start the list between them.
            start = at_rim[1] if len(at_rim) > 1 and at_rim[1] == at_rim[0] + 1 else 0
            gaps = listing(self._stretches(ring[start:] + ring[:start]))
            drawing = f"fence off part of the grid{', from edge to edge,' if meets_rim else ''} through {gaps}"
            parity = (
                f"the loop comes out as often as it goes in, and the other {links.nouns.gap}s "
                f"~hold {counted(crossings, links.nouns.line)}"
            )
            result = f"so {links.place(edge)} ~is {f'a {links.nouns.line}' if value_of(wanted[0]) else 'empty'}"
            return OldWords(" ".join(map(sentence, (drawing, parity, result))))

        words = across_gaps if isinstance(links, Links) else across_cells
        return OldArgument(words, (has(crossed, state.placed[crossed]) for crossed in fence))
