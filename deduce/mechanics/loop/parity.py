"""Inside and outside: a path from face to face changes side each time that it crosses the loop."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.graphs import cut_edges, shortest_path
from deduce.board.links import Links
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, value_of, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import PATTERN, TARGET, Clause, Phrase, Place, Series, Words
from deduce.mechanics.loop.closing import OnWholeLoop
from deduce.mechanics.loop.rings import Lettering, area_within
from deduce.mechanics.loop.sides import face_place
from deduce.reasoning.citing import settled


def even_crossings(links: Links, ring: Sequence[int], drawn: int, others: Words | None, fact: Fact) -> Account:
    """So many lines are `drawn` across a ring. `others` tells of crossings that are certain but not yet drawn."""
    nouns, area, edge = links.nouns, area_within(links, ring), variable_of(fact)
    rule = Phrase(f"the {nouns.loop} crosses the rim of", area, "an even number of times")
    lines = Phrase(counted(drawn, nouns.line), is_plural=drawn > 1)
    gap = links.gaps([edge], TARGET)
    last = Clause(gap, "be", f"the only {'other ' if others else ''}open one there")
    result = Clause(gap, "take", f"a {nouns.line}") if value_of(fact) == LINE else Clause(gap, "be", "empty")
    return Account(area, [rule, Series([Clause(lines, "cross", "it so far"), others]), last], result)


class InsideOutside(OnWholeLoop):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        # An open edge has settled edges all the way round from one face to the other just when it lies on no
        # cycle of open edges.
        for edge in cut_edges(self._links.around, state.placed, (EMPTY, LINE)):
            walk = shortest_path(self._links.round_face, *self._links.faces[edge], state.placed, (OPEN,))
            crossings = sum(state.placed[crossed] == LINE for crossed in walk)
            fact = has(edge, LINE if crossings % 2 else EMPTY)
            yield Finding([fact], partial(self._argue, walk, crossings), Load(length=len(walk)))

    def _argue(self, walk: Sequence[int], crossings: int, state: State, wanted: Sequence[Fact]) -> Argument:
        links, [fact] = self._links, wanted
        grounds = Grounds(settled(state, walk), rules=[self._course.rule])
        if isinstance(links, Links):
            return Argument(grounds, lambda _: even_crossings(links, [variable_of(fact), *walk], crossings, None, fact))
        return Argument(grounds, partial(self._across_cells, walk, crossings, state.placed.copy()))

    def _across_cells(
        self, walk: Sequence[int], crossings: int, values: Sequence[int], shown: Sequence[Fact]
    ) -> Account:
        links, edge = self._links, variable_of(shown[0])
        lettering = Lettering(links, values, walk, links.faces[edge])
        both = Series(map(lettering.face, links.faces[edge]))
        reasons = [lettering.key(), Clause(both, "differ" if crossings % 2 else "match")]
        start, goal = (face_place(links, face) for face in links.faces[edge])
        over = Place(f"settled {links.nouns.gap}s", PATTERN, variables=tuple(walk))
        walking = Phrase("a walk over", over, "from", start, "round to", goal)
        gist = Phrase(Clause(walking, "cross", counted(crossings, links.nouns.line)), ", so", links.stating(shown))
        return Account(links.at([edge], TARGET), reasons, links.stating(shown), gist=gist)
