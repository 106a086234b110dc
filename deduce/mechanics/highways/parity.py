"""Odd and even counts of lanes round an area."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.graphs import cut_edges, reach
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import counted
from deduce.engine.facts import Fact, has, lacks, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CLUE, TARGET, Clause, Phrase, Place, Words
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.sides import EVEN, ONE_LANE
from deduce.mechanics.highways.words import area_of, lanes_found
from deduce.reasoning.citing import marked

_LARGEST_AREA = 14


def _parity(mask: int) -> int:
    """Of a border's lanes, by its candidates."""
    if mask == ONE_LANE:
        return 1
    return OPEN if mask & ~EVEN else 0


class LaneParity(Technique):
    """A highway that passes through an area crosses its rim twice, so only those that end in it change the parity."""

    def __init__(self, board: HighwayBoard) -> None:
        self._board = board

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        board, lanes, known = self._board, self._board.lanes, (0, 1)
        parities = [*map(_parity, state.candidates)]
        for edge in cut_edges(lanes.around, parities, known):
            others = parities.copy()
            others[edge] = 0
            area = min((reach(lanes.around, end, others, known) for end in lanes.ends[edge]), key=len)
            if len(area) <= _LARGEST_AREA:
                ends = sum(board.numbers.get(cell, 0) for cell in area)
                singles = sum(others[border.edge] for border in board.rim(area))
                fact = has(edge, 1) if (ends + singles) % 2 else lacks(edge, 1)
                yield Finding([fact], partial(self._argue, sorted(area)), Load(length=len(area)))

    def _ends_in(self, area: Sequence[int]) -> Words:
        """Such as "five highway ends (3 + two moons)"."""
        board = self._board
        tokens = tuple(cell for cell in area if cell in board.numbers)
        terms = [str(board.numbers[cell]) for cell in tokens if cell not in board.moons]
        if moons := len(tokens) - len(terms):
            terms.append(counted(moons, "moon"))
        ends = counted(sum(board.numbers[cell] for cell in tokens), "highway end")
        return Place(ends, CLUE, tokens, aside=" + ".join(terms) if moons or len(terms) > 1 else "")

    def _argue(self, area: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        board = self._board
        rim = [border.edge for border in board.rim(area) if border.edge != variable_of(wanted[0])]
        singles = [edge for edge in rim if state.placed[edge] == 1]
        marks = [has(edge, 1) if edge in singles else lacks(edge, 1) for edge in rim]
        rules = (
            board.cite_number(cell) if cell in board.numbers else Grounds(rules=[board.traffic[cell]]) for cell in area
        )

        def account(shown: Sequence[Fact]) -> Account:
            cells = area_of(board, area)
            number = "odd" if sum(board.numbers.get(cell, 0) for cell in area) % 2 else "even"
            leaving = Phrase(Clause(cells, "hold", self._ends_in(area)), f", so an {number} number of lanes lead out")
            border = board.lanes.at([variable_of(wanted[0])], TARGET)
            besides = Phrase(marked(marks, BLOCKER, "besides"), border, ",")
            odd: Words = Clause("no border", "can lead", "out with a single lane")
            if singles:
                some = Phrase(counted(len(singles), "single lane"), is_plural=len(singles) > 1)
                odd = Phrase(Clause(some, "lead", "out"), ", and any others come in pairs")
            span = f"the area from {board.name(area[0])} to {board.name(area[-1])}"
            subject = cells.called(f"the lanes out of {span if cells.letter else cells.name}", is_plural=True)
            return Account(subject, [leaving, Phrase(besides, odd)], lanes_found(board, shown))

        return Argument(Grounds(marks) + Grounds.of(rules), account)
