"""What the highways through one plain cell say about its sides. The arguments themselves are in `sides.py`."""

from collections.abc import Callable, Sequence
from functools import partial

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.technique import Argue, Finding, Technique
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Series, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.sides import (
    ANY,
    LANES_OF_TWO,
    NO_LANE,
    Sides,
    Traffic,
    lanes_on,
    open_ways,
    simplest,
)
from deduce.mechanics.highways.words import amounts, directions, new_lanes
from deduce.reasoning.cases import implies, narrowing
from deduce.reasoning.citing import fewest_marks, marked, pencilled


class OnSides(Technique):
    """A technique that narrows the four sides of each plain cell in turn."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def _narrowed(self, state: State, cell: int, kept: Sides, argue: Argue) -> Finding:
        borders = self._board.lanes.toward[cell].items() if all(kept) else ()
        return Finding([fact for way, edge in borders for fact in narrowing(state, edge, kept[way])], argue)

    def _gives(self, cell: int, kept: Sides, wanted: Sequence[Fact]) -> bool:
        """Where nothing is wanted, it must give a contradiction."""
        if not wanted:
            return not all(kept)
        return implies({edge: kept[way] for way, edge in self._board.lanes.toward[cell].items()}, wanted)

    def _read(self, state: State, cell: int, follows: Callable[[Sides], bool]) -> Sides:
        """Only as much of the cell's marks as an argument needs."""
        edges = self._board.lanes.edges_at(cell)

        def sides(masks: Sequence[int]) -> Sides:
            return self._board.side_masks(cell, dict(zip(edges, masks, strict=True)))

        return sides(fewest_marks(state, edges, lambda masks: follows(sides(masks))))

    def _cite(self, state: State, cell: int, sides: Sides) -> list[Fact]:
        borders = self._board.lanes.toward[cell]
        return pencilled(state, [*borders.values()], [sides[way] for way in borders])

    def _lanes(self, cell: int, sides: Sides) -> Series | None:
        masks = {edge: sides[way] for way, edge in self._board.lanes.toward[cell].items()}
        return amounts(self._board, masks, BLOCKER, cell)


class ThroughTraffic(OnSides):
    """It pays no heed to the galaxies."""

    draws_on = True

    def units(self) -> Sequence[Sequence[int]]:
        return [self._board.lanes.edges_at(cell) for cell in self._board.plain]

    def find(self, state: State, unit: int) -> list[Finding]:
        cell = self._board.plain[unit]
        found = simplest(self._board.side_masks(cell, state.candidates))
        return [self._narrowed(state, cell, found.sides, partial(self._argue, cell, found.by))] if found else []

    def _argue(self, cell: int, traffic: Traffic, state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board
        sides = self._read(state, cell, lambda sides: self._gives(cell, traffic.leaves(sides), wanted))
        if traffic is Traffic.PASSAGE:
            # Its sentence names the open sides, so it leans on every cross.
            now = board.side_masks(cell, state.candidates)
            sides = tuple(NO_LANE if mask == NO_LANE else read for mask, read in zip(now, sides, strict=True))
        premises = self._cite(state, cell, sides)

        def account(shown: Sequence[Fact]) -> Account:
            subject = board.place(cell)
            if traffic is Traffic.PASSAGE:
                reason = self._passage(subject, cell, sides, marked(premises, BLOCKER))
            else:
                reason = Clause(subject, "have", self._lanes(cell, sides))
            if not shown:
                return Account(subject, [Phrase(reason, _why_impossible(traffic, sides))])
            gets = Clause("it", "get", new_lanes(board, shown, cell))
            if traffic is Traffic.PASSAGE:
                return Account(subject, [reason], gets)
            result = Phrase(
                "lanes pair up, so" if traffic is Traffic.PAIRS else "two highways use four lanes, so", gets
            )
            return Account(subject, [Phrase(reason, ";", result)], result, link=None)

        return Argument(Grounds(premises, rules=[board.traffic[cell]]), account)

    def _passage(self, subject: Place, cell: int, sides: Sides, marks: Place) -> Words:
        ways = open_ways(sides)
        if not ways:
            return Clause(subject, "be", marks.called("shut on all sides"))
        lanes = self._lanes(cell, tuple(ANY if mask == NO_LANE else mask for mask in sides))
        is_open = Clause(subject, "be", marks.called(f"open only {directions(ways)}"))
        return Phrase(is_open, ", with", lanes) if lanes else is_open


def _why_impossible(traffic: Traffic, sides: Sides) -> str:
    if traffic is Traffic.PASSAGE:
        return ", but a highway must come in by one side and leave by another"
    if traffic is Traffic.PAIRS:
        return ": an odd number, but each highway comes in and goes out"
    if lanes_on(sides).least > LANES_OF_TWO:
        return ": more than the four that two highways use"
    return ": too many for one highway, and not the four that two use"


class ImpossibleTraffic(ThroughTraffic):
    """The clash detector."""

    def find(self, state: State, unit: int) -> list[Finding]:
        found = simplest(self._board.side_masks(self._board.plain[unit], state.candidates))
        return super().find(state, unit) if found and not all(found.sides) else []
