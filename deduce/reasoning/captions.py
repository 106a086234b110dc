"""A picture's sentence, which turns with it.

`{0}`, `{1}`... are the cells of its clues in reading order, and `{r2c3}`, `{row 2}` and `{column 3}` are places in the
picture. Words such as `{up}`, `{above}`, `{top left}` and `{row}` turn too; `{corner}` is the top left one.
`[a line|reach]` is a subject and its bare verb, for what is so only because of the marks: it reads "a line reaches",
or "a line would reach" inside a what-if.
"""

import re

from deduce.board.grid import DIRECTION_NAMES, DIRECTION_SIDES, DOWN, SIDES_OF_IT, Grid, Position, line_name
from deduce.board.tokens import DRAWN_ARROWS
from deduce.board.walls import SIDE_NAMES, corner_name
from deduce.engine.english import capitalised
from deduce.engine.words import CLUE, PATTERN, Clause, Phrase, Words
from deduce.reasoning.pictures import Match, Symmetry

_CLAUSE = re.compile(r"(\[[^][|]*\|[^][|]+\])")
_SLOT = re.compile(r"\{([^{}]*)\}")
_CELL = re.compile(r"r([0-9]{1,2})c([0-9]{1,2})")
_LINE = re.compile(r"(row|column) ([0-9]{1,2})")
_OBJECT = re.compile(r" $| (the|a|an|it|its|them|that|each|both)\b")
_NUMBER_WITH_ARROW = re.compile(r"[0-9]{1,3}[\^>v<]")

# Each has a word for up, right, down and left. A word that is in several turns as in the first.
_FAMILIES = (
    DIRECTION_NAMES,
    ("above", "to the right of", "below", "to the left of"),
    ("above", "to the right", "below", "to the left"),
    DIRECTION_SIDES,
    SIDES_OF_IT,
    ("top", "right side", "bottom", "left side"),
    ("upward", "rightward", "downward", "leftward"),
    ("upper", "right-hand", "lower", "left-hand"),
    ("column", "row", "column", "row"),
    ("columns", "rows", "columns", "rows"),
    ("vertical", "horizontal", "vertical", "horizontal"),
)
_CORNERS = {corner_name(down, right): (down, right) for down in (-1, 1) for right in (-1, 1)}
# For a list of sides, as in "its {side top} and {side left} sides".
_SIDES = {f"side {side}": direction for direction, side in enumerate(SIDE_NAMES)}


def turned_word(word: str, symmetry: Symmetry) -> str | None:
    """None for a word that does not turn."""
    if word == "corner":
        return f"{turned_word('top left', symmetry)} corner"
    if word in _CORNERS:
        return corner_name(*symmetry.moved((0, 0), _CORNERS[word]))
    if word in _SIDES:
        return SIDE_NAMES[symmetry.direction(_SIDES[word])]
    if _NUMBER_WITH_ARROW.fullmatch(word):
        return symmetry.token(word)
    if word and word[-1] in DRAWN_ARROWS:
        return word[:-1] + DRAWN_ARROWS[symmetry.direction(DRAWN_ARROWS.index(word[-1]))]
    family = next((family for family in _FAMILIES if word in family), None)
    return family[symmetry.direction(family.index(word))] if family else None


def slots_in(text: str) -> list[str]:
    return _SLOT.findall(text)


def cell_named(slot: str) -> Position | None:
    found = _CELL.fullmatch(slot)
    return (2 * int(found[1]) - 2, 2 * int(found[2]) - 2) if found else None


def is_line(slot: str) -> bool:
    return bool(_LINE.fullmatch(slot))


class Caption:
    """Words for one match."""

    def __init__(self, grid: Grid, match: Match) -> None:
        self._grid = grid
        self._match = match

    def sentences(self, text: str) -> list[Words]:
        return [self.sentence(part) for part in text.removesuffix(".").split(". ")]

    def sentence(self, text: str) -> Words:
        parts: list[Words] = []
        for piece in _CLAUSE.split(text):
            if _CLAUSE.fullmatch(piece):
                subject, verb = piece[1:-1].split("|")
                parts.append(Clause(self._filled(subject), verb.strip() or "be"))
            else:
                parts.append(self._filled(piece))
        return Phrase(*parts)

    def _filled(self, text: str) -> Words:
        """Splitting leaves the slots at the odd places."""
        pieces = _SLOT.split(text)
        parts: list[Words] = [pieces[0].strip()]
        for slot, after in zip(pieces[1::2], pieces[2::2], strict=True):
            words = self._slot(slot)
            if isinstance(words, str) and not _OBJECT.match(after):
                # "One below" turns into "one to the left".
                words = words.removesuffix(" of")
            if isinstance(words, str) and str(parts[-1]).endswith("?"):
                words = capitalised(words)
            parts += [words, after.strip()]
        return Phrase(*parts)

    def _slot(self, slot: str) -> Words:
        grid, match = self._grid, self._match
        if slot.isdigit():
            return grid.at([match.cells[int(slot)]], CLUE)
        if position := cell_named(slot):
            [cell] = grid.touching(match.on_board(position))
            return grid.at([cell], CLUE if cell in match.cells else PATTERN)
        if found := _LINE.fullmatch(slot):
            return self._line(found[1] == "row", 2 * int(found[2]) - 2)
        return turned_word(slot, match.symmetry) or slot

    def _line(self, is_row: bool, offset: int) -> Words:
        y, x = self._match.on_board((offset, 0) if is_row else (0, offset))
        is_turned = line_name(self._match.symmetry.direction(DOWN)) == "row"
        if is_row != is_turned:
            return f"row {y // 2 + 1}"
        return f"column {x // 2 + 1}"
