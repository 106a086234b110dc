"""The loop goes straight through a white pearl and turns beside it; it turns on a black one and not beside it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product, takewhile

from deduce.board.board import Board
from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES, DIRECTIONS, DOWN, LEFT, RIGHT, UP, crosswise, opposite
from deduce.board.links import Links
from deduce.board.tokens import BLACK, WHITE
from deduce.engine.argument import Grounds
from deduce.engine.clauses import ClauseSink
from deduce.engine.english import listing
from deduce.mechanics.base import Mix, Options
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.loop.shapes import Shape, ShapedClue, ShapedClues

AXES = (UP, DOWN), (LEFT, RIGHT)
# The edges in a black pearl's leg, and all that a pearl's rule looks at in any one direction.
LEG = 2


def axis_name(direction: int) -> str:
    return "left and right" if direction in (LEFT, RIGHT) else "up and down"


def _legs(links: Links, cell: int) -> list[list[int]]:
    """For each direction, the first two edges that way, or as many as the grid has."""
    return [links.straight_on(cell, way, LEG) for way in DIRECTIONS]


class Pearl(ShapedClue):
    def __init__(self, board: Board, cell: int, loop_rule: str) -> None:
        self.is_white = board.tokens[cell] == WHITE
        self.legs = _legs(board.links, cell)
        super().__init__(board, cell, board.links.edges_at(cell), [edge for leg in self.legs for edge in leg])
        self.grounds += Grounds(rules=[loop_rule])

    def first_edges(self, ways: Iterable[int]) -> list[int]:
        return [self.legs[way][0] for way in ways if self.legs[way]]

    def _shapes(self) -> Iterator[Shape]:
        return self._white_shapes() if self.is_white else self._black_shapes()

    def _black_shapes(self) -> Iterator[Shape]:
        for one, other in product(*AXES):
            if len(self.legs[one]) == len(self.legs[other]) == LEG:
                marks = dict.fromkeys(self.core, EMPTY) | dict.fromkeys(self.legs[one] + self.legs[other], LINE)
                yield Shape("go", f"{DIRECTION_NAMES[one]} and {DIRECTION_NAMES[other]}", marks)

    def _white_shapes(self) -> Iterator[Shape]:
        for axis in AXES:
            if not all(self.legs[way] for way in axis):
                continue
            straight = self._straight(axis)
            if any(len(self.legs[way]) < LEG for way in axis):
                # The frame makes it turn.
                yield straight
                continue
            for way in axis:
                _, beyond = self.legs[way]
                turn = f"a turn {DIRECTION_SIDES[way]}"
                yield Shape(f"run {straight.name} with", turn, straight.marks | {beyond: EMPTY})

    def outlines(self, values: Sequence[int]) -> Iterator[list[Shape]]:
        """A white pearl runs one of two ways. A black one has a leg one of two ways, in its row and in its column."""
        fitting = self.fitting(values)
        if self.is_white:
            choices = [[self._straight(axis) for axis in AXES if all(self.legs[way] for way in axis)]]
        else:
            choices = [[self._leg(way) for way in axis if len(self.legs[way]) == LEG] for axis in AXES]
        for shapes in choices:
            possible = [one for one in shapes if any(one.marks.items() <= whole.marks.items() for whole in fitting)]
            if len(possible) == 2:
                yield possible

    def _straight(self, axis: Sequence[int]) -> Shape:
        marks = dict.fromkeys(self.core, EMPTY) | dict.fromkeys(self.first_edges(axis), LINE)
        return Shape("run", axis_name(axis[0]), marks)

    def _leg(self, way: int) -> Shape:
        marks = dict.fromkeys(self.legs[way], LINE) | dict.fromkeys(self.first_edges([opposite(way)]), EMPTY)
        return Shape("send a leg", DIRECTION_NAMES[way], marks)

    def lack(self, values: Sequence[int]) -> str:
        lines = [way for way, leg in enumerate(self.legs) if leg and values[leg[0]] == LINE]
        return self._white_lack(values, lines) if self.is_white else self._black_lack(values, lines)

    def _black_lack(self, values: Sequence[int], lines: Sequence[int]) -> str:
        if any(opposite(way) in lines for way in lines):
            return "a straight line through it"
        rooms = [sum(values[edge] != EMPTY for edge in leg) for leg in self.legs]
        short = [way for way in DIRECTIONS if rooms[way] < LEG]
        for way in lines:
            if way in short:
                return f"a leg {DIRECTION_NAMES[way]} that can't go straight for two"
        return "no room for a leg up or down" if UP in short and DOWN in short else "no room for a leg left or right"

    def _white_lack(self, values: Sequence[int], lines: Sequence[int]) -> str:
        if any(side in lines for way in lines for side in crosswise(way)):
            return "a turn on it"
        shut = [way for way, leg in enumerate(self.legs) if not leg or values[leg[0]] == EMPTY]
        # Once a line has come in, only its own row or column is of any use.
        axes = [axis for axis in AXES if not lines or lines[0] in axis]
        lacks = []
        for axis in axes:
            blocked = [way for way in axis if way in shut]
            if not blocked:
                lacks.append(f"no turn {DIRECTION_SIDES[axis[0]]} or {DIRECTION_SIDES[axis[1]]}")
            elif lines:
                lacks.append(f"a line in but no way straight on {DIRECTION_NAMES[blocked[0]]}")
            else:
                lacks.append(f"no way {DIRECTION_NAMES[blocked[0]]}")
        return listing(lacks)


class Pearls(ShapedClues):
    clues: list[Pearl]

    def __init__(self, board: Board, loop: SingleLoop) -> None:
        super().__init__(board, loop)
        self.links = board.links
        self.clues = [
            Pearl(board, cell, self.course.rule_at[cell])
            for cell, token in board.tokens.items()
            if token in (WHITE, BLACK)
        ]
        self.course.stops.update({pearl.cell: pearl.clue for pearl in self.clues})
        self.course.straight_through.update(pearl.cell for pearl in self.clues if pearl.is_white)

    @classmethod
    def holds(cls, options: Options) -> Sequence[str]:
        return ["pearls"]

    @classmethod
    def objection(cls, mix: Mix) -> str | None:
        return None if mix[SingleLoop]["along"] == "links" else "needs 'single-loop: {along: links}'"

    def _colour(self, cell: int, values: Sequence[int]) -> str | None:
        lengths = [len(list(takewhile(lambda edge: values[edge] == LINE, leg))) for leg in _legs(self.links, cell)]
        ways = [way for way in DIRECTIONS if lengths[way]]
        if len(ways) != 2:
            return None
        if ways[1] == opposite(ways[0]):
            return WHITE if sum(lengths) < 2 * LEG else None
        return BLACK if sum(lengths) == 2 * LEG else None

    def check(self, values: Sequence[int]) -> bool:
        return all(self._colour(pearl.cell, values) == self.board.tokens[pearl.cell] for pearl in self.clues)

    def read_clues(self, values: Sequence[int]) -> dict[int, str]:
        return {cell: colour for cell in self.links.nodes if (colour := self._colour(cell, values))}

    def add_clauses(self, sink: ClauseSink) -> None:
        for pearl in self.clues:
            legs = [[sink.literal(edge, LINE) for edge in leg] for leg in pearl.legs]
            for way, leg in enumerate(legs):
                back = legs[opposite(way)]
                if leg and pearl.is_white:
                    sink.add([-leg[0], *back[:1]], pearl.clue)
                    if len(leg) == len(back) == LEG:
                        sink.add([-literal for literal in leg + back], pearl.clue)
                elif leg:
                    sink.add([-leg[0], *leg[1:]], pearl.clue)
                    turns = [legs[turn][0] for turn in crosswise(way) if legs[turn]]
                    sink.add([-leg[0], *turns], pearl.clue)
