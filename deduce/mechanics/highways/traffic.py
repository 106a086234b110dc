"""What one plain cell's rules say about its four sides."""

from collections.abc import Iterator, Sequence
from enum import IntFlag, auto
from functools import cache, partial
from itertools import product

from deduce.board.grid import DIRECTIONS
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, bits, has, union
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.words import amounts, lettered, new_lanes
from deduce.reasoning.cases import implies, narrowing
from deduce.reasoning.citing import fewest_marks, needed, pencilled


class Law(IntFlag):
    """The parts of a plain cell's rule, so that a step can name just those that it needs."""

    VISITED = auto()
    AT_MOST_TWO = auto()
    THROUGH = auto()
    ALL = VISITED | AT_MOST_TWO | THROUGH


_LAWS = {
    Law.VISITED: "some highway must visit it",
    Law.THROUGH: "every lane that comes in must leave by another side",
    Law.AT_MOST_TWO: "it holds at most two highways",
}
_WAY_HOME = "each highway there needs a way home within the galaxy"


def _obeys(lanes: tuple[int, ...], outside: int, laws: Law) -> bool:
    total = sum(lanes)
    if Law.VISITED in laws and not total:
        return False
    if Law.AT_MOST_TWO in laws and total > 4:
        return False
    if Law.THROUGH in laws and (total % 2 or 2 * max(lanes) > total):
        return False
    # Each highway has one end that leads home, so at most half the lanes leave the galaxy.
    return 2 * sum(lanes[way] for way in bits(outside)) <= total


@cache
def fitting(masks: tuple[int, ...], outside: int = 0, laws: Law = Law.ALL) -> list[tuple[int, ...]]:
    """The lanes that a cell's sides could have. `outside` has a bit for each side that leaves its galaxy."""
    return [lanes for lanes in product(*map(bits, masks)) if _obeys(lanes, outside, laws)]


@cache
def _kept(masks: tuple[int, ...], outside: int, laws: Law) -> tuple[int, ...]:
    return tuple(union(1 << lanes[way] for lanes in fitting(masks, outside, laws)) for way in DIRECTIONS)


class ThroughTraffic(Technique):
    """It pays no heed to the galaxies."""

    draws_on = True

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.lanes.edges_at(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        return self._narrow(state, self._board.plain[unit], outside=0)

    def _narrow(self, state: State, cell: int, outside: int) -> list[Finding]:
        masks = self._board.side_masks(cell, state.candidates)
        kept = _kept(masks, outside, Law.ALL)
        if kept == masks:
            return []
        sides = self._board.lanes.toward[cell].items() if any(kept) else ()
        facts = [fact for way, edge in sides for fact in narrowing(state, edge, kept[way])]
        return [Finding(facts, partial(self._argue, cell, outside, None))]

    def _argue(self, cell: int, outside: int, inside: int | None, state: State, wanted: Sequence[Fact]) -> Argument:
        """`inside` is a side that is shown to stay in the galaxy, since nothing would fit if it left."""
        board, model, edges = self._board, state.model, self._board.lanes.edges_at(cell)

        def holds(masks: Sequence[int], ways_out: Sequence[int], laws: Sequence[Law]) -> bool:
            sides = board.side_masks(cell, dict(zip(edges, masks, strict=True)))
            leaving = union(1 << way for way in (*ways_out, inside) if way is not None)
            kept = _kept(sides, leaving, Law(union(laws)))
            if inside is not None or not wanted:
                return not any(kept)
            return implies({edge: kept[way] for way, edge in board.lanes.toward[cell].items()}, wanted)

        masks = fewest_marks(state, edges, lambda masks: holds(masks, bits(outside), [Law.ALL]))
        ways_out = needed(bits(outside), lambda ways: holds(masks, ways, [Law.ALL]))
        laws = needed(reversed(_LAWS), lambda laws: holds(masks, ways_out, laws))
        beyond = [board.beside(cell, way) for way in ways_out]
        premises = [*pencilled(state, edges, masks), *board.cite_apart(state, cell, *beyond)]
        known = []
        if inside is not None:
            known = [end for end in (cell, board.beside(cell, inside)) if state.placed[board.owner[end]] != OPEN]
            premises += board.cite_owners(known, state.placed)
        is_homeward = bool(beyond or known)

        def account(shown: Sequence[Fact]) -> Account:
            subject = lettered(board, [cell], PATTERN) if is_homeward else board.place(cell)
            situation = self._situation(subject, cell, dict(zip(edges, masks, strict=True)), beyond)
            rules = Series(
                [*(words for law, words in _LAWS.items() if law in laws), _WAY_HOME if is_homeward else None]
            )
            if not shown:
                return Account(subject, [Phrase(situation, ", but", rules)])
            if known:
                [home] = known
                result = Phrase(model.stating(shown), ", like", lettered(board, [home], PATTERN))
                return Account(subject, [situation, Phrase(rules, ", so", result)], result, None)
            gets = Clause("it", "get", new_lanes(board, shown, cell))
            gist = None if is_homeward else Phrase(situation, ", so", gets)
            return Account(subject, [situation, Phrase(rules, ", so", gets)], gets, None, gist)

        return Argument(Grounds(premises, rules=[(board.way_home if is_homeward else board.traffic)[cell]]), account)

    def _situation(self, subject: Words, cell: int, masks: dict[int, int], beyond: Sequence[int]) -> Words:
        clauses = []
        if lanes := amounts(self._board, masks, BLOCKER, cell):
            clauses.append(Clause(subject, "have", lanes))
        if beyond:
            clauses.append(Clause(subject, "not be", "in the galaxy of", lettered(self._board, beyond, BLOCKER, "or")))
        if len(clauses) > 1:
            return Phrase(clauses[0], ", and", clauses[1])
        where = {4: "a plain cell", 3: "on the edge"}.get(len(masks), "in a corner")
        return clauses[0] if clauses else Phrase(subject, "is", where)


class HomewardBound(ThroughTraffic):
    draws_on = False

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.variables_near(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell = self._board.plain[unit]
        outside = self._board.sides_out(state, cell)
        return self._narrow(state, cell, outside) or [*self._extend_galaxy(state, cell, outside)]

    def _extend_galaxy(self, state: State, cell: int, outside: int) -> Iterator[Finding]:
        board = self._board
        masks = board.side_masks(cell, state.candidates)
        for way, edge in board.lanes.toward[cell].items():
            known, unknown = (board.owner[end] for end in board.lanes.ends[edge])
            if state.placed[known] == OPEN:
                known, unknown = unknown, known
            is_half_known = state.placed[known] != OPEN and state.placed[unknown] == OPEN
            if is_half_known and not outside >> way & 1 and not fitting(masks, outside | 1 << way):
                yield Finding([has(unknown, state.placed[known])], partial(self._argue, cell, outside, way))
