"""What the marks say about the trails at one moment: where each has got to, and which steps are shut."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from typing import NamedTuple

from deduce.engine.argument import Grounds
from deduce.engine.english import a, listing
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import BLOCKER, Phrase, Words
from deduce.mechanics.trails.board import TrailBoard
from deduce.mechanics.trails.layers import NINE, NO_STEP, OFF, POINT_NAMES, WAYS, backward, digit_for
from deduce.reasoning.cases import Outcome


class Kind(IntEnum):
    """Why a step is shut, the plainest first."""

    MARKED = 0
    BLOCKED = 1
    CROSSING = 2
    REPEAT = 3


class Block(NamedTuple):
    """Few are ever told, so the `harm` is worked out late. Its words follow "would": "leave the grid"."""

    kind: Kind
    harm: Callable[[], Outcome]

    @classmethod
    def plain(cls, words: Words) -> "Block":
        """One that needs no mark, and no rule but that of the cell that steers."""
        return cls(Kind.BLOCKED, lambda: Outcome(words, Grounds()))


_OFF_THE_GRID = Block.plain("leave the grid")
STOPS_SHORT = Block.plain("stop the trail short")


def harms_by_digit(blocks: Mapping[int, Block]) -> Words:
    """Such as "a 2 or 8 would leave the grid, and a 9 would stop the trail short"."""
    alike: dict[Words, list[int]] = {}
    for digit, block in blocks.items():
        alike.setdefault(block.harm().words, []).append(digit)
    *others, last = (Phrase(listing([a(first), *rest], "or"), "would", harm) for harm, (first, *rest) in alike.items())
    return Phrase(*(Phrase(other, ",") for other in others), "and" if others else None, last)


@cache
def _pointing(ways: int, compasses: int) -> int:
    """The digits that point one of the ways under one of the compasses. All three are masks."""
    return sum({1 << digit_for(compass, way) for way in bits(ways) for compass in bits(compasses)})


class Departure(NamedTuple):
    """A cell from which a trail goes on; or a circle that has no step yet, and so may be a reservation."""

    cell: int
    # OPEN if the cell is known to go on only because its step is marked.
    trail: int


class Progress:
    """It keeps its own copy of the marks, so an account may read it after the state has moved on."""

    def __init__(self, board: TrailBoard, state: State, earlier: "Progress | None" = None) -> None:
        self.board = board
        self.candidates = state.candidates.copy()
        self.placed = state.placed.copy()
        self.compasses = bits(self.candidates[board.compass])
        ways = self.placed[board.step.start : board.step.stop]
        self.way_from = {cell: way for cell, way in enumerate(ways) if way not in (OPEN, NO_STEP)}
        self.entered_from = {board.around[cell][way]: cell for cell, way in self.way_from.items()}
        self._notes = (
            self.candidates[board.trail.start : board.step.stop],
            self.placed[board.trail.start : board.step.stop],
        )
        self._blocks: dict[tuple[int, int, int], Block | None] = {}
        self._open_ways: dict[tuple[Departure, Kind], int] = {}
        # Most steps write only digits, and those shut no way.
        if earlier and earlier._notes == self._notes:
            self._blocks, self._open_ways = earlier._blocks, earlier._open_ways

    def digits(self, cell: int) -> list[int]:
        return bits(self.candidates[self.board.digit[cell]])

    def is_on(self, cell: int) -> bool:
        return not self.candidates[self.board.trail[cell]] >> OFF & 1

    def trail_at(self, cell: int) -> int:
        """OPEN if it is not known. A circle can have only its own."""
        circles = self.board.circles
        return circles.index(cell) + 1 if cell in circles else self.placed[self.board.trail[cell]]

    @cached_property
    def drawn(self) -> dict[int, list[int]]:
        """For each trail, the cells that its marked steps lead through."""
        drawn = {trail: [self.board.circle_of(trail)] for trail in self.board.trails}
        for cells in drawn.values():
            while cells[-1] in self.way_from and len(cells) <= NINE:
                cells.append(self.board.target(cells[-1], self.way_from[cells[-1]]))
        return drawn

    def longest(self, circle: int) -> int:
        """The most steps that its trail could take."""
        return max((digit for digit in self.digits(circle) if digit != NINE), default=0)

    def steps_left(self, trail: int) -> int:
        """At most."""
        cells = self.drawn[trail]
        return max(self.longest(cells[0]) + 1 - len(cells), 0)

    @cached_property
    def departures(self) -> list[Departure]:
        """Those that have something left to settle."""
        return [*self._departures()]

    def _departures(self) -> Iterator[Departure]:
        for trail, cells in self.drawn.items():
            taken, least = len(cells) - 1, min(self.digits(cells[0]), default=0)
            if cells[-1] not in self.way_from and (not taken or taken < least):
                yield Departure(cells[-1], trail)
        for cell in self.way_from:
            if len(self.compasses) > 1 or self.placed[self.board.digit[cell]] == OPEN:
                yield Departure(cell, OPEN)

    def may_stay(self, departure: Departure) -> bool:
        return departure.trail != OPEN and departure.cell in self.board.circles

    def stepping(self, departure: Departure, way: int) -> list[Fact]:
        """The step, and what it says of the cell that it leads to."""
        target = self.board.trail[self.board.target(departure.cell, way)]
        arrival = lacks(target, OFF) if departure.trail == OPEN else has(target, departure.trail)
        return [has(self.board.step[departure.cell], way), arrival]

    def cite_departure(self, departure: Departure) -> Grounds:
        if departure.trail == OPEN:
            return self.board.citing([departure.cell], [self.step_from(departure.cell)])
        cells = self.drawn[departure.trail]
        return self.cite_drawn(cells) + Grounds(self.cite_digits(cells[0], range(1, len(cells))))

    def cite_drawn(self, cells: Sequence[int]) -> Grounds:
        return self.board.citing(cells, map(self.step_from, cells[:-1]))

    def step_from(self, cell: int) -> Fact:
        return has(self.board.step[cell], self.way_from[cell])

    def cite_digits(self, cell: int, digits: Iterable[int]) -> list[Fact]:
        """That the cell is none of these."""
        variable, gone = self.board.digit[cell], list(digits)
        if gone and self.placed[variable] != OPEN:
            return [has(variable, self.placed[variable])]
        return [lacks(variable, digit) for digit in gone]

    def cite_pencil_marks(self, cell: int) -> list[Fact]:
        """That the cell is one of the digits that it has left."""
        left = self.digits(cell)
        return self.cite_digits(cell, (digit for digit in range(1, NINE + 1) if digit not in left))

    def cite_compass(self) -> list[Fact]:
        """That the compass is one of those that are left."""
        if len(self.compasses) == 1:
            return [has(self.board.compass, self.compasses[0])]
        return [lacks(self.board.compass, way) for way in range(WAYS) if way not in self.compasses]

    def block(self, cell: int, way: int, trail: int) -> Block | None:
        """Why the cell can't step that way, given its trail if that is known."""
        key = cell, way, trail
        if key not in self._blocks:
            self._blocks[key] = self._no_entry(*key) or self._crossing(*key) or self._repeat(cell, way)
        return self._blocks[key]

    def open_ways(self, departure: Departure, kind: Kind) -> int:
        """As a mask, those with no block of this kind or a plainer one."""
        key = departure, kind
        if key not in self._open_ways:
            blocks = (self.block(departure.cell, way, departure.trail) for way in range(WAYS))
            self._open_ways[key] = sum(1 << way for way, block in enumerate(blocks) if not block or block.kind > kind)
        return self._open_ways[key]

    def usable(self, departure: Departure, kind: Kind, compasses: int) -> int:
        """The cell's digits that have an open way under one of the compasses. Both are masks."""
        digits = _pointing(self.open_ways(departure, kind), compasses)
        if self.may_stay(departure):
            digits |= 1 << NINE
        return digits & self.candidates[self.board.digit[departure.cell]]

    def _no_entry(self, cell: int, way: int, trail: int) -> Block | None:
        board, target = self.board, self.board.around[cell][way]
        if target is None:
            return _OFF_THE_GRID
        if target in board.circles:
            return Block(Kind.BLOCKED, lambda: Outcome(Phrase("enter", board.circle_place(target, BLOCKER)), Grounds()))
        if not self.candidates[board.step[cell]] >> way & 1:
            crossed_out = lacks(board.step[cell], way)
            return self._shut(Kind.MARKED, crossed_out, "go against the step marked at", cell)
        whose = board.trail[target]
        if self.placed[whose] == OFF:
            return self._shut(Kind.BLOCKED, has(whose, OFF), "enter", target, "(on no trail)")
        if (rival := self.entered_from.get(target, cell)) != cell:
            return self._shut(Kind.BLOCKED, self.step_from(rival), "enter", target, "(taken)")
        if trail != OPEN and self.placed[whose] not in (OPEN, trail):
            return self._shut(Kind.BLOCKED, has(whose, self.placed[whose]), "enter", target, "(on another trail)")
        if self.way_from.get(target) == backward(way):
            return self._shut(Kind.BLOCKED, self.step_from(target), "bounce back from", target)
        return None

    def _shut(self, kind: Kind, mark: Fact, doing: str, cell: int, remark: str = "") -> Block:
        """By one mark, at a cell that the words name."""

        def harm() -> Outcome:
            blocker = self.board.cell_place(cell, BLOCKER, variable_of(mark))
            return Outcome(Phrase(doing, blocker, remark), self.board.citing([cell], [mark]))

        return Block(kind, harm)

    def _crossing(self, cell: int, way: int, trail: int) -> Block | None:
        board = self.board

        def harm() -> Outcome:
            marks = [self.step_from(other)]
            if board.may_cross_itself and other not in board.circles:
                marks.append(has(board.trail[other], self.trail_at(other)))
            blocker = board.cell_place(other, BLOCKER, *map(variable_of, marks))
            grounds = Grounds(marks, rules=[board.crossing_rule(cell, way)])
            return Outcome(Phrase("cut across the step from", blocker), grounds)

        for other, across in board.crossing(cell, way):
            if self.way_from.get(other) == across:
                is_another_trail = trail != OPEN and self.trail_at(other) not in (OPEN, trail)
                if is_another_trail or not board.may_cross_itself:
                    return Block(Kind.CROSSING, harm)
        return None

    def _repeat(self, cell: int, way: int) -> Block | None:
        """Equal steps need equal digits, whatever the compass."""
        board = self.board

        def harm() -> Outcome:
            blocker = board.cell_place(other, BLOCKER, board.step[other])
            house = board.layout.sight_lines([board.digit[cell]], [board.digit[other]])
            words = Phrase(f"repeat the digit that steps {POINT_NAMES[way]} from", blocker)
            return Outcome(words, board.citing([other], [self.step_from(other)]) + house)

        sees = board.layout.sees[board.digit[cell]]
        for other, its_way in self.way_from.items():
            if its_way == way and sees >> board.digit[other] & 1:
                return Block(Kind.REPEAT, harm)
        return None
