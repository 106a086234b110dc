"""What a player notes about trails: the compass, whose trail each cell is on, and the step out of it."""

from collections.abc import Iterable, Sequence
from typing import Any

from deduce.board.grid import Grid
from deduce.board.layer import BoardLayer, CellLayer, Choice
from deduce.board.marks import Caption, Ink, Layout, Mark, Shade, Stride
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, value_of, variable_of
from deduce.engine.model import Leg
from deduce.engine.state import OPEN, State
from deduce.engine.words import PATTERN, TARGET, Clause, Place, Role, Series, Words
from deduce.reasoning.digitsets import mask_of

POINTS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
POINT_NAMES = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
_MOVES = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
_ARROWS = "↑↗→↘↓↙←↖"
WAYS = len(POINTS)
NINE = 9  # the digit that points nowhere
NO_STEP = 8  # the step of a cell that no trail goes on from
OFF = 0  # the trail of a cell that is on none


def bearing(compass: int, digit: int) -> int:
    """The way that the digit points."""
    return (compass + digit - 1) % WAYS


def digit_for(compass: int, way: int) -> int:
    return (way - compass) % WAYS + 1


def compass_for(digit: int, way: int) -> int:
    return (way - digit + 1) % WAYS


def backward(way: int) -> int:
    return (way + WAYS // 2) % WAYS


def around(grid: Grid, cell: int) -> list[int | None]:
    """By bearing."""
    row, column = grid.locate(cell)
    return [grid.cell_at(row + down, column + right) for down, right in _MOVES]


class Compass(BoardLayer):
    """One variable: where the digit 1 points."""

    layout = Layout.RULED
    is_optional = True

    def __init__(self, variable: int) -> None:
        super().__init__(range(variable, variable + 1), (1 << len(POINTS)) - 1)

    def cells(self, variable: int) -> tuple[int, ...]:
        return ()

    def value_name(self, value: int) -> str:
        return POINTS[value]

    def label(self, value: int) -> str:
        return f"1 is {POINT_NAMES[value]}"

    @property
    def title(self) -> str:
        return "Compass"

    def sign(self, variable: int, value: int) -> str:
        return POINTS[value]

    def choices(self, variable: int) -> list[Choice]:
        return [choice._replace(key=POINTS[value_of(choice.fact)]) for choice in super().choices(variable)]

    def instructions(self) -> str:
        return "Press the way that 1 points. The compass is written under the board."

    def pointer(self, variable: int) -> str:
        return "the compass"

    def place(self, variable: int) -> str:
        return "compass:1"

    def position(self, variable: int) -> tuple[int, int]:
        return 0, 0

    def at(self, variables: Iterable[int], role: Role) -> Place:
        return Place("the compass", role, variables=tuple(variables))

    def stating(self, facts: Sequence[Fact]) -> Words:
        one = self.at(self.variables, TARGET).called("1")
        for fact in filter(is_placement, facts):
            return Clause(one, "point", POINT_NAMES[value_of(fact)])
        return Clause(one, "not point", Series((POINT_NAMES[value_of(fact)] for fact in facts), "or"))

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        if (compass := state.placed[variable]) != OPEN:
            return Caption(" ".join(f"{digit}={POINTS[bearing(compass, digit)]}" for digit in range(1, NINE)), role)
        left = bits(state.candidates[variable])
        return Caption(f"1 is {listing((POINTS[way] for way in left), 'or')}", role) if 0 < len(left) < WAYS else None

    def answer(self, values: Sequence[int]) -> dict[str, Any]:
        return {"compass": POINTS[values[self.variables.start]]}


class _CellNotes(CellLayer):
    layout = Layout.RULED
    prefix = ""

    def __init__(self, grid: Grid, first_variable: int, circles: Sequence[int]) -> None:
        super().__init__(grid, first_variable, 0)
        self.is_scratch = True
        self._circles = circles

    def place(self, variable: int) -> str:
        return f"{self.prefix}:{self.grid.name(self.cell(variable))}"

    def _targets(self, facts: Iterable[Fact]) -> Place:
        return self.grid.at((self.cell(variable_of(fact)) for fact in facts), TARGET)


class TrailOf(_CellNotes):
    """A value is `OFF`, or one more than the index of a circle."""

    prefix = "trail"

    def domain_of(self, variable: int) -> int:
        cell = self.cell(variable)
        if cell in self._circles:
            return mask_of([OFF, self._circles.index(cell) + 1])
        return mask_of(range(len(self._circles) + 1))

    def value_name(self, value: int) -> str:
        return "none" if value == OFF else self.grid.name(self._circles[value - 1])

    @property
    def title(self) -> str:
        return "Trails"

    def sign(self, variable: int, value: int) -> str:
        return "off" if value == OFF else self.value_name(value)

    def instructions(self) -> str:
        return (
            "Select cells, then press the circle that their trail starts from, or “off” if they are on none. "
            "Rule out “off” for a cell that is on some trail."
        )

    def stating(self, facts: Sequence[Fact]) -> Words:
        alike: dict[tuple[str, Words], list[Fact]] = {}
        for fact in facts:
            alike.setdefault(self._predicate(fact), []).append(fact)
        return Series(Clause(self._targets(own), *predicate) for predicate, own in alike.items())

    def _predicate(self, fact: Fact) -> tuple[str, Words]:
        """A verb, and what follows it."""
        trail, is_so = value_of(fact), is_placement(fact)
        if trail == OFF:
            return "be", "on no trail" if is_so else "on a trail"
        circle = self._circles[trail - 1]
        if circle in self.cells(variable_of(fact)):
            return "start", "a trail" if is_so else "no trail"
        return "be on" if is_so else "be off", Place(f"the trail from {self.grid.name(circle)}", PATTERN, (circle,))

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        """Cells off every trail are too many to cross out, unless a step is about them."""
        cell, trail = self.cell(variable), state.placed[variable]
        if not state.candidates[variable] >> OFF & 1 and cell not in self._circles:
            return Shade(cell, "•", role, None if trail == OPEN else trail)
        return Shade(cell, "x", role) if trail == OFF and role is not Ink.PLAIN else None


class Steps(_CellNotes):
    prefix = "step"

    def domain_of(self, variable: int) -> int:
        cells = around(self.grid, self.cell(variable))
        ways = [way for way, target in enumerate(cells) if target is not None and target not in self._circles]
        return mask_of([*ways, NO_STEP])

    def value_name(self, value: int) -> str:
        return "none" if value == NO_STEP else POINTS[value]

    @property
    def title(self) -> str:
        return "Steps"

    def sign(self, variable: int, value: int) -> str:
        return "stop" if value == NO_STEP else _ARROWS[value]

    def instructions(self) -> str:
        return "Select a cell, then press the way that a trail leaves it, or “stop” if none does."

    def stating(self, facts: Sequence[Fact]) -> Words:
        return Series(map(self._going, facts))

    def stretch(self, fact: Fact) -> tuple[int, ...]:
        cell, way = self.cell(variable_of(fact)), value_of(fact)
        target = around(self.grid, cell)[way] if is_placement(fact) and way != NO_STEP else None
        return () if target is None else (cell, target)

    def running(self, variables: Sequence[int], legs: Sequence[Leg]) -> tuple[Place, Words]:
        cells = [self.cell(variable) for variable in variables]
        reached = dict.fromkeys(self.grid.name(leg.end) for leg in legs)
        trail = Place("the trail", PATTERN, tuple(cells), tuple(variables))
        return trail, Clause(trail, "follow", "its digits on to", Series(reached))

    def _going(self, fact: Fact) -> Clause:
        cell, way, is_so = self._targets([fact]), value_of(fact), is_placement(fact)
        if way == NO_STEP:
            return Clause("no trail" if is_so else "a trail", "go", "on from", cell)
        return Clause("a trail" if is_so else "no trail", "go", POINT_NAMES[way], "from", cell)

    def mark(self, state: State, variable: int, role: Ink, struck: Sequence[int]) -> Mark | None:
        cell, way = self.cell(variable), state.placed[variable]
        target = around(self.grid, cell)[way] if way not in (OPEN, NO_STEP) else None
        return None if target is None else Stride((cell, target), role)
