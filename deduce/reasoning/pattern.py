"""A technique that is a picture and a sentence, found in all eight turns and mirrorings.

The picture has a character for each half cell:

    - |     a line that is there        = H     a line that follows
    x       empty, or off the grid      X       empty follows
    #       off the grid                .       nothing in particular
    +       a place whose own rule the reason uses, such as "the loop does not branch here"

Any other character is a clue. A clue written as a capital is a `+` as well. A layer that is not made of lines brings
its own `Key`.

In the sentence, `{0}`, `{1}`... are the clues' cells in reading order. `{up}`, `{right}`... and `{corner}`, the top
left, turn with the picture. `[a line|reach]` is a subject and its bare verb, for what is so only because of the marks:
it reads "a line reaches", or "a line would reach" inside a what-if. A `gist` is a shorter reason in the same form.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from inspect import cleandoc
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, MOVES, Grid
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Place, Words

# A row and a column, in half cells.
Position = tuple[int, int]

_OFF_GRID = "#"
_RULE = "+"
_BLANKS = " ."
_CLAUSE = re.compile(r"(\[.*?\])")
_SLOT = re.compile(r"(\{\w+\})")


class Key(NamedTuple):
    """The value that each character stands for, and the value that everything off the grid counts as having."""

    given: Mapping[str, int]
    concluded: Mapping[str, int]
    off_grid: int


LINES = Key(given={"-": LINE, "|": LINE, "x": EMPTY}, concluded={"=": LINE, "H": LINE, "X": EMPTY}, off_grid=EMPTY)


class Pattern:
    """Its positions count from its first clue, the `anchor`."""

    def __init__(self, picture: str, reason: str, key: Key = LINES, gist: str = "") -> None:
        self.reason = reason
        self.gist = gist
        self.key = key
        rows = cleandoc(picture).split("\n")
        drawn = {(y, x): char for y, row in enumerate(rows) for x, char in enumerate(row) if char not in _BLANKS}
        marks = {*key.given, *key.concluded}
        top, left = next(at for at, char in drawn.items() if char not in (*marks, _OFF_GRID, _RULE))
        self.clues: dict[Position, str] = {}
        self.marks: dict[Position, str] = {}
        self.off_grid: list[Position] = []
        self.rules: list[Position] = []
        for (y, x), char in drawn.items():
            position = y - top, x - left
            if char in marks:
                self.marks[position] = char
            elif char == _OFF_GRID:
                self.off_grid.append(position)
            elif char == _RULE:
                self.rules.append(position)
            else:
                self.clues[position] = char.lower()
                if char.isupper():
                    self.rules.append(position)
        self.anchor = self.clues[0, 0]

    @cached_property
    def turnings(self) -> "dict[_Symmetry, dict[Position, str]]":
        """Where each symmetry puts the clues after the first, in whole cells."""
        others = [((y // 2, x // 2), token) for (y, x), token in self.clues.items()][1:]
        return {turn: {turn.moved((0, 0), offset): token for offset, token in others} for turn in _SYMMETRIES}


class Surface(NamedTuple):
    """What patterns are looked for on."""

    grid: Grid
    # Each clue, by its cell.
    tokens: Mapping[int, str]
    variable_at: Mapping[Position, int]
    rule_at: Mapping[Position, str]
    # Such as "the 3 at r1c2".
    clue_names: Mapping[int, str]
    # Given some facts, and the cells that the reader is looking at.
    stating: Callable[[Sequence[Fact], Sequence[int]], Words]


class _Symmetry(NamedTuple):
    """Where the picture's down and right go."""

    down: Position
    right: Position

    def moved(self, origin: Position, offset: Position) -> Position:
        (row, column), (y, x) = origin, offset
        (down_y, down_x), (right_y, right_x) = self
        return row + y * down_y + x * right_y, column + y * down_x + x * right_x

    def names(self) -> dict[str, str]:
        """What the picture's directions, and its top left corner, are on the board."""
        turned = [DIRECTION_NAMES[MOVES.index(self.moved((0, 0), move))] for move in MOVES]
        y, x = self.moved((0, 0), (-1, -1))
        corner = f"{'top' if y < 0 else 'bottom'} {'left' if x < 0 else 'right'} corner"
        return dict(zip(DIRECTION_NAMES, turned, strict=True), corner=corner)


# Down and right stay at right angles.
_SYMMETRIES = [_Symmetry(MOVES[one], MOVES[other]) for one in range(4) for other in range(4) if (one - other) % 2]


class _Instance(NamedTuple):
    """A pattern whose clues are on the board. `given` and `concluded` have a value for each variable."""

    pattern: Pattern
    symmetry: _Symmetry
    cells: list[int]
    given: dict[int, int]
    concluded: dict[int, int]
    rules: list[str]

    def effect(self) -> object:
        return frozenset(self.given.items()), frozenset(self.concluded.items())


class Patterns(Technique):
    def __init__(self, patterns: Sequence[Pattern], surface: Surface) -> None:
        self._surface = surface
        self._cell_at = {surface.grid.locate(cell): cell for cell in surface.tokens}
        # For each clue that is the anchor of any.
        self._instances = [found for cell in surface.tokens if (found := self._anchored_at(cell, patterns))]

    def _anchored_at(self, cell: int, patterns: Sequence[Pattern]) -> list[_Instance]:
        tokens, (row, column) = self._surface.tokens, self._surface.grid.locate(cell)
        found = []
        for pattern in (pattern for pattern in patterns if pattern.anchor == tokens[cell]):
            for symmetry, others in pattern.turnings.items():
                cells = [cell]
                for (y, x), token in others.items():
                    other = self._cell_at.get((row + y, column + x))
                    if other is None or tokens[other] != token:
                        break
                    cells.append(other)
                else:
                    found.append(self._laid(pattern, symmetry, cells))
        # A symmetrical picture fits in several ways. The first of them is the one to tell.
        distinct = {instance.effect(): instance for instance in reversed(found) if instance}
        return list(distinct.values())

    def _laid(self, pattern: Pattern, symmetry: _Symmetry, cells: list[int]) -> _Instance | None:
        """Its clues are at these cells. None if the rest of it does not suit the edge of the grid."""
        surface, key = self._surface, pattern.key
        row, column = surface.grid.locate(cells[0])
        on_board = partial(symmetry.moved, (2 * row, 2 * column))
        if any(on_board(position) in surface.variable_at for position in pattern.off_grid):
            return None
        given: dict[int, int] = {}
        concluded: dict[int, int] = {}
        for position, char in pattern.marks.items():
            marks, value = (given, key.given[char]) if char in key.given else (concluded, key.concluded[char])
            variable = surface.variable_at.get(on_board(position))
            if variable is not None:
                marks[variable] = value
            elif value != key.off_grid:
                return None
        rules = [surface.rule_at[at] for at in map(on_board, pattern.rules) if at in surface.rule_at]
        return _Instance(pattern, symmetry, cells, given, concluded, rules)

    def units(self) -> Sequence[Sequence[int]]:
        return [sorted({each for one in found for each in (*one.given, *one.concluded)}) for found in self._instances]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        placed = state.placed
        for instance in self._instances[unit]:
            for variable, value in instance.given.items():
                if placed[variable] != value:
                    break
            else:
                if news := [has(each, value) for each, value in instance.concluded.items() if placed[each] == OPEN]:
                    yield Finding(news, partial(self._argue, instance))

    def _argue(self, instance: _Instance, state: State, _: Sequence[Fact]) -> Argument:
        premises = [has(variable, value) for variable, value in instance.given.items()]
        clues = map(self._surface.grid.name, instance.cells)
        return Argument(Grounds(premises, clues, instance.rules), partial(self._account, instance))

    def _account(self, instance: _Instance, shown: Sequence[Fact]) -> Account:
        surface, cells = self._surface, instance.cells
        slots: dict[str, Words] = {**instance.symmetry.names()}
        for index, cell in enumerate(cells):
            slots[str(index)] = Place(surface.grid.name(cell), CLUE, (cell,))
        subject = Place(surface.clue_names[cells[0]], PATTERN, tuple(cells), tuple(instance.given))
        reasons = [_sentence(text, slots) for text in instance.pattern.reason.split(". ")]
        result = surface.stating(shown, cells)
        gist = Phrase(_sentence(instance.pattern.gist, slots), ", so", result) if instance.pattern.gist else None
        return Account(subject, reasons, result, gist=gist)


def _sentence(text: str, slots: Mapping[str, Words]) -> Words:
    parts: list[Words] = []
    for piece in _CLAUSE.split(text):
        if piece.startswith("["):
            subject, verb = piece[1:-1].split("|")
            parts.append(Clause(_filled(subject, slots), verb))
        else:
            parts.append(_filled(piece, slots))
    return Phrase(*parts)


def _filled(text: str, slots: Mapping[str, Words]) -> Words:
    return Phrase(*(slots[piece[1:-1]] if piece.startswith("{") else piece.strip() for piece in _SLOT.split(text)))
