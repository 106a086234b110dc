"""How a rule file spells a picture: rows of tokens, parted by spaces.

    .           anything                    3  w  2v    a clue, as the grid prints it
    _           a cell with no clue         *           any clue with a number
    ~           off the grid                'x'         a clue that would be taken for a sign
    [mine] [5]  a mark that is there        [-1,2]      values that are ruled out
    (mine) (5)  a mark that follows         (-1,2)      values that it rules out

A picture with lines has a token for each half cell, with `+` where four cells meet:

    - |         a line that is there        = H         a line that follows
    x           no line                     X           no line follows
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import Position
from deduce.engine.puzzle import PuzzleError, quoted, unknown
from deduce.reasoning.pattern import CONCLUDED_LINES, GIVEN_LINES
from deduce.reasoning.pictures import ANY_NUMBER, Mark, Picture
from deduce.rulebook.printing import LARGEST_DIGIT

STATES, DIGITS, LINKS, WALLS = "states", "digits", "links", "walls"
_ANYTHING, _UNCLUED, _OFF_GRID, _ANY_NUMBER, _CORNER = ".", "_", "~", "*", "+"
_LINE_SIGNS = (*GIVEN_LINES, *CONCLUDED_LINES, _CORNER)
_UPRIGHT = ("|", "H")
_CELL = re.compile(r"('[^']+'|[^][()']*)((?:\[[^][()]+\]|\([^][()]+\))*)")
_BRACKETS = re.compile(r"([\[(])(-?)([^])]+)")
_LONGEST_SIDE = 9


class Palette(NamedTuple):
    """What a rule set's pictures can be drawn with."""

    states: Sequence[str]
    has_digits: bool
    # LINKS, WALLS or both.
    lines: Sequence[str]

    def mark(self, position: Position, layer: str, value: int, is_denied: bool = False) -> Mark:
        nothing = len(self.states) - 1 if layer == STATES else EMPTY
        return Mark(position, layer, value, is_denied, holds_of_nothing=(value == nothing) != is_denied)


def _rows(text: str, what: str) -> list[list[str]]:
    rows = [line.split() for line in text.splitlines() if line.strip()]
    if not rows:
        raise PuzzleError(f"its {what} is empty")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PuzzleError(f"row {number} of its {what} has {len(row)} tokens, but the first has {len(rows[0])}")
    return rows


def _placed(rows: Sequence[Sequence[str]], palette: Palette) -> dict[Position, str]:
    """The tokens that say something, where the first cell of the picture is at (0, 0)."""
    tokens = {(y, x): token for y, row in enumerate(rows) for x, token in enumerate(row) if token != _ANYTHING}
    if not palette.lines or not any(token in _LINE_SIGNS for token in tokens.values()):
        return {(2 * y, 2 * x): token for (y, x), token in tokens.items()}
    cells = [at for at, token in tokens.items() if token not in _LINE_SIGNS]
    cells += [(y + 1, x + 1) for (y, x), token in tokens.items() if token == _CORNER]
    if not cells:
        raise PuzzleError("its picture does not show where the cells are; put a + where four of them meet")
    top, left = (half % 2 for half in cells[0])
    if any((y % 2, x % 2) != (top, left) for y, x in cells):
        raise PuzzleError("a picture with lines has a token for each cell and one between each two, in every row")
    return {(y - top, x - left): token for (y, x), token in tokens.items() if token != _CORNER}


def _is_upright(position: Position, layer: str) -> bool:
    """Between two cells of a column, a link is upright and a wall is not."""
    return (position[0] % 2 == 1) == (layer == LINKS)


def _line(position: Position, sign: str, palette: Palette) -> Mark:
    if sum(position) % 2 == 0:
        raise PuzzleError(f"{quoted(sign)} belongs between two cells, and is not there")
    value = {**GIVEN_LINES, **CONCLUDED_LINES}[sign]
    for layer in palette.lines:
        if value == EMPTY or _is_upright(position, layer) == (sign in _UPRIGHT):
            return palette.mark(position, layer, value)
    raise PuzzleError(f"{quoted(sign)} runs the wrong way for its place in the picture")


def _in_brackets(position: Position, words: str, is_denied: bool, palette: Palette) -> Iterator[Mark]:
    if "," in words and not is_denied:
        raise PuzzleError(f"a cell can't be all of {quoted(words)}; to rule them out, write -{words}")
    for word in words.split(","):
        if word in palette.states:
            yield palette.mark(position, STATES, palette.states.index(word), is_denied)
        elif palette.has_digits and re.fullmatch(r"[0-9]{1,2}", word) and int(word) <= LARGEST_DIGIT:
            yield palette.mark(position, DIGITS, int(word), is_denied)
        elif palette.states:
            raise PuzzleError(unknown("mark", word, palette.states))
        else:
            raise PuzzleError(f"{quoted(word)} is nothing that a cell can hold under these rules")


def read_picture(text: str, regions: str | None, palette: Palette) -> Picture:
    clues: dict[Position, str] = {}
    given: list[Mark] = []
    concluded: list[Mark] = []
    off_grid, unclued = [], []
    for position, token in _placed(_rows(text, "picture"), palette).items():
        if max(position) >= 2 * _LONGEST_SIDE:
            raise PuzzleError(f"a picture may be {_LONGEST_SIDE} cells each way at most")
        if palette.lines and token in _LINE_SIGNS:
            (given if token in GIVEN_LINES else concluded).append(_line(position, token, palette))
            continue
        if not (parts := _CELL.fullmatch(token)):
            raise PuzzleError(f"{quoted(token)} is not a clue, a [mark that is there] or a (mark that follows)")
        clue, marks = parts.groups()
        if clue == _OFF_GRID:
            off_grid.append(position)
        elif clue == _UNCLUED:
            unclued.append(position)
        elif clue not in ("", _ANYTHING):
            clues[position] = ANY_NUMBER if clue == _ANY_NUMBER else clue.strip("'")
        for bracket, minus, words in _BRACKETS.findall(marks):
            (given if bracket == "[" else concluded).extend(_in_brackets(position, words, bool(minus), palette))
    if not concluded:
        raise PuzzleError("nothing follows in its picture; put a mark in (round brackets), or a line as =, H or X")
    picture = Picture(clues, given, concluded, off_grid, unclued)
    if regions is None:
        return picture
    labels = _placed(_rows(regions, "'regions'"), palette._replace(lines=()))
    return replace(picture, regions=labels)


def _spelled_marks(marks: Sequence[Mark], brackets: str, palette: Palette) -> str:
    opening, closing = brackets[0], brackets[1]

    def word(mark: Mark) -> str:
        return palette.states[mark.value] if mark.layer == STATES else str(mark.value)

    parts = [word(mark) for mark in marks if not mark.is_denied]
    if denied := [word(mark) for mark in sorted(marks) if mark.is_denied]:
        parts.append("-" + ",".join(denied))
    return "".join(f"{opening}{part}{closing}" for part in parts)


def _spelled_line(mark: Mark, is_given: bool) -> str:
    if mark.value != LINE:
        return "x" if is_given else "X"
    if _is_upright(mark.position, mark.layer):
        return "|" if is_given else "H"
    return "-" if is_given else "="


def _spelled_at(picture: Picture, position: Position, palette: Palette) -> str:
    given = [mark for mark in picture.given if mark.position == position]
    concluded = [mark for mark in picture.concluded if mark.position == position]
    if position[0] % 2 and position[1] % 2:
        return _CORNER
    if sum(position) % 2:
        return _spelled_line([*given, *concluded][0], bool(given)) if given or concluded else _ANYTHING
    if position in picture.off_grid:
        return _OFF_GRID
    clue = picture.clues.get(position, "")
    is_sign = clue in (_UNCLUED, _OFF_GRID, _ANY_NUMBER) or (bool(palette.lines) and clue in _LINE_SIGNS)
    if is_sign or set(clue) & set("[]()"):
        clue = f"'{clue}'"
    marks = _spelled_marks(given, "[]", palette) + _spelled_marks(concluded, "()", palette)
    return (_UNCLUED if position in picture.unclued else clue) + marks or _ANYTHING


def _lined_up(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "".join(" ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)


def spelled(picture: Picture, palette: Palette) -> dict[str, str]:
    """The keys that `read_picture` reads. The picture's first cell must be at (0, 0)."""
    positions = [*picture.positions, *picture.off_grid, (0, 0)]
    step = 1 if any(sum(position) % 2 for position in positions) else 2
    if step == 1 and not picture.clues:
        positions.append((1, 1))  # its + shows where the cells are
    rows, columns = (range(min(halves), max(halves) + 1, step) for halves in zip(*positions, strict=True))
    keys = {"picture": _lined_up([[_spelled_at(picture, (y, x), palette) for x in columns] for y in rows])}
    if picture.regions:
        rows, columns = range(0, rows.stop, 2), range(0, columns.stop, 2)
        keys["regions"] = _lined_up([[picture.regions.get((y, x), _ANYTHING) for x in columns] for y in rows])
    return keys
