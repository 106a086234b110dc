"""Counting the lanes on some borders, and above all on those of a planet or moon."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from deduce.board.bridges import DOUBLE
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, Clause, Place, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.sides import ANY, LANES, NO_LANE, between
from deduce.mechanics.highways.words import amounts, directions, new_lanes
from deduce.reasoning.cases import narrowing
from deduce.reasoning.citing import pencilled
from deduce.reasoning.count import Count, Limit, Span, added, squeezed


def pressing(state: State, edges: Sequence[int], limit: Limit) -> dict[int, int]:
    return {edge: LANES.pressing(state.candidates[edge], limit) for edge in edges}


def _spans(state: State, edges: Sequence[int]) -> list[Span]:
    return [LANES.span[state.candidates[edge]] for edge in edges]


def lanes_over(state: State, edges: Sequence[int]) -> Span:
    return added(_spans(state, edges))


def within(state: State, edges: Sequence[int], total: Span) -> list[Fact]:
    """The news, if the borders' lanes add up to something in a span that they can meet."""
    shares = zip(edges, squeezed(_spans(state, edges), total), strict=True)
    return [fact for edge, span in shares for fact in narrowing(state, edge, between(span))]


def cite_lanes(state: State, masks: Mapping[int, int], wanted: Sequence[Fact]) -> list[Fact]:
    """A border that is settled exactly needs its other bound too."""
    cited = dict(masks)
    for edge in map(variable_of, filter(is_placement, wanted)):
        cited[edge] = state.candidates[edge]
    return pencilled(state, [*cited], [*cited.values()])


class HighwayEnds(Count):
    """The lanes round a planet or moon."""

    def __init__(self, board: HighwayBoard, cell: int) -> None:
        super().__init__(board.lanes.edges_at(cell), LANES, board.numbers[cell], "highway", board.cite_number(cell))
        self._board = board
        self.cell = cell

    def subject(self) -> Place:
        return self._board.place(self.cell)

    def result(self, shown: Sequence[Fact]) -> Words:
        return Clause(self.subject(), "get", new_lanes(self._board, shown, self.cell))


class HashiCount(Technique):
    def __init__(self, board: HighwayBoard) -> None:
        self._board = board
        self._counts = [HighwayEnds(board, cell) for cell in board.numbers]

    def units(self) -> Sequence[Sequence[int]]:
        return [ends.variables for ends in self._counts]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        ends = self._counts[unit]
        whole = ends.whole(state)
        if whole.least == whole.most:
            return
        for limit in Limit:
            if not 0 <= limit.slack(whole, ends.total) < DOUBLE:
                continue
            if facts := within(state, ends.variables, limit.of(Span(ends.total, ends.total))):
                yield Finding(facts, partial(self._argue, ends, limit))

    def _argue(self, ends: HighwayEnds, limit: Limit, state: State, wanted: Sequence[Fact]) -> Argument:
        masks = {edge: mask for edge, mask in pressing(state, ends.variables, limit).items() if mask != ANY}
        masks |= {edge: state.candidates[edge] for edge in masks if state.placed[edge] != OPEN}

        def account(shown: Sequence[Fact]) -> Account:
            subject = ends.subject()
            reason: Words
            ways = [way for way, edge in self._board.lanes.toward[ends.cell].items() if masks.get(edge) != NO_LANE]
            if limit is Limit.LEAST and len(ways) == 1:
                reason = Clause(subject, "be", Place(f"open only {directions(ways)}", BLOCKER, variables=(*masks,)))
            elif known := amounts(self._board, masks, BLOCKER, ends.cell):
                reason = Clause(subject, "have", known)
            elif limit is Limit.MOST:
                reason = Clause(subject, "take", "only one highway")
            else:
                reason = Clause(subject, "have", "only", counted(len(ends.variables), "side"))
            return Account(subject, [reason], ends.result(shown))

        return Argument(ends.grounds + Grounds(cite_lanes(state, masks, wanted)), account)
