"""What the rule language's clues look like. It is told from how the rules use them, unless `drawing` says."""

from collections.abc import Iterator
from functools import cached_property

from deduce.board.board import Board
from deduce.board.digits import Digits
from deduce.board.grid import DOWN, RIGHT
from deduce.board.lexing import Token, lex
from deduce.board.links import Links
from deduce.board.looks import BLACK, GREY, HOLLOW, WHITE, Form, Look
from deduce.board.marks import (
    Border,
    CellClue,
    CornerClue,
    Hole,
    Ink,
    Key,
    Layout,
    Mark,
    OutsideClue,
    Piece,
    Setting,
    Shade,
    Tag,
    Track,
)
from deduce.board.printed import Numbers
from deduce.board.states import Appearance
from deduce.board.tokens import glyph
from deduce.board.walls import Walls
from deduce.language.expression import Expr
from deduce.language.statement import Statement
from deduce.mechanics.written.looks import Looks

_ORDERED_OPS = ("rest", "nth", "rises", "first", "until", "run", "blocks", "distance")
_COMMUTING_OPS = ("and", "or", "+", "*", "==", "!=")
# The arrows of a clue whose cell can be split along its diagonal.
_SPLIT_ARROWS: tuple[list[int], ...] = ([], [DOWN], [RIGHT], [DOWN, RIGHT], [RIGHT, DOWN])


def _spelled(expression: Expr, ends: dict[str, str], is_in_abs: bool = False) -> str:
    """The same for two expressions that differ only in the order of sums and the like."""
    parts = [_spelled(part, ends, expression.op == "abs") for part in expression.args]
    if expression.op in _COMMUTING_OPS or (is_in_abs and expression.op == "-"):
        parts.sort()
    return f"{ends.get(expression.op, expression.op)} {expression.name} {expression.value}({', '.join(parts)})"


def _has_direction(statement: Statement, name: str) -> bool:
    """Whether it may matter from which end such a path is read."""
    rules = [rule for rule in statement.rules if rule.each.path == name]
    if any(not rule.ops.isdisjoint(_ORDERED_OPS) for rule in rules):
        return True
    swapped = {"head": "tail", "tail": "head"}
    return any(_spelled(part, {}) != _spelled(part, swapped) for rule in rules for part in rule.expressions())


class Drawing:
    def __init__(self, board: Board, statement: Statement) -> None:
        self._board = board
        self._printed = board.printed
        self._statement = statement
        self._looks = Looks(statement)
        self._has_digits = statement.vocabulary.has_digits

    def _has_layer(self, kind: type) -> bool:
        return any(isinstance(layer, kind) for layer in self._board.layers)

    def appearance(self) -> Appearance:
        """That of the states, which must leave room for whatever else a cell shows."""
        printed, looks = self._printed, self._looks.states
        cells = [cell for cell in printed.grid.cells if cell not in printed.holes]
        in_middle = {cell for cell in cells if self._is_middle_taken(cell)}
        is_overprinted = self._has_digits or self._statement.uses_regions or any(map(printed.has_clue, cells))
        if is_overprinted or self._has_dark_holes or printed.paths or self._has_layer(Walls):
            looks = [look._replace(hue=GREY) if (look.form, look.hue) == (Form.FILL, BLACK) else look for look in looks]
        if looks[-1].form is Form.DOT and not self._has_digits and len(in_middle) == len(cells):
            # Where every cell has a number, players ring those that stay.
            looks = [*looks[:-1], looks[-1]._replace(form=Form.RING, hue=GREY)]
        crowded = frozenset(cells if self._has_digits else in_middle)
        return Appearance(looks, crowded, self._statement.symbols, printed.given_states, self._has_digits)

    def _is_middle_taken(self, cell: int) -> bool:
        has_number = cell in self._printed.grid_clues and cell in self._printed.numbers
        has_symbol = any(name in self._looks.symbols for name in self._printed.symbols.get(cell, ()))
        is_clear = self._setting is Setting.CORNER or self._given_stone(cell) is not None
        return has_symbol or cell in self._board.tokens or (has_number and not is_clear)

    @cached_property
    def _has_dark_holes(self) -> bool:
        """Among digits, a number on white would look like a given."""
        return bool(self._statement.holes) and (bool(self._looks.walls) or self._has_digits)

    @cached_property
    def _setting(self) -> Setting:
        """That of the numbers in cells that are not holes."""
        if asked := self._statement.drawing.get("number"):
            return Setting(asked)
        rules = [rule for rule in self._statement.rules if not rule.ops.isdisjoint(("number", "numbers"))]
        rules = [rule for rule in rules if rule.each.form not in ("outside", "corner")]
        if rules and all("region" in rule.ops or rule.each.form == "region" for rule in rules):
            return Setting.CORNER
        about_numbers = (
            rule for rule in self._statement.rules if rule.each.test and "has_number" in rule.each.test.ops
        )
        is_called_circle = any("circle" in rule.say.lower() for rule in about_numbers)
        has_own_circles = any(look.form in (Form.RING, Form.DISC) for look in self._looks.symbols.values())
        is_circled = (is_called_circle and not has_own_circles) or self._statement.vocabulary.has_links
        return Setting.CIRCLED if is_circled else Setting.PLAIN

    @cached_property
    def _splits_holes(self) -> bool:
        """As in Kakuro, where every clue looks down or to the right."""
        printed = self._printed
        arrows = ([number.arrow for number in printed.numbers.get(cell, ())] for cell in printed.holes)
        return self._has_dark_holes and all(each in _SPLIT_ARROWS for each in arrows)

    def marks(self) -> list[Mark]:
        printed, statement = self._printed, self._statement
        cells = sorted({*printed.holes, *printed.grid_clues, *printed.mark_clues})
        marks = [mark for cell in cells for mark in self._in_cell(cell)]
        if self._has_own_regions and statement.vocabulary.has_walls:
            # Their borders would look like the player's walls.
            regions = enumerate(printed.regions)
            marks += [Shade(cell, each.label, Ink.PRINTED, tint) for tint, each in regions for cell in each.cells]
        elif self._has_own_regions:
            region_of = printed.region_of
            marks += [Border(pair) for pair in printed.grid.borders() if region_of[pair[0]] is not region_of[pair[1]]]
            marks += self._region_labels()
        marks += [OutsideClue(c.clue, c.side, c.line, tuple(map(str, c.numbers))) for c in printed.outside]
        marks += [CornerClue(c.clue, c.position, ",".join(map(str, c.numbers))) for c in printed.corners]
        for name, look in self._looks.paths.items():
            paths = [path for path in printed.paths if path.name == name]
            are_dots = all(len(path.cells) == 2 and printed.grid.are_touching(*path.cells) for path in paths)
            marks += [Track(path.clue, path.cells, look, are_dots, _has_direction(statement, name)) for path in paths]
        return [*marks, self._key(marks)]

    @property
    def _has_own_regions(self) -> bool:
        """A sudoku draws its own boxes."""
        has_regions = self._statement.uses_regions and bool(self._printed.regions)
        return has_regions and self._printed.regions[0].kind == "region"

    def _region_labels(self) -> list[Mark]:
        """Sentences name a region by its letter, unless each is a cage with a tag of its own."""
        printed = self._printed
        if all(any(cell in printed.mark_clues for cell in region.cells) for region in printed.regions):
            return []
        labels: list[Mark] = []
        for region in printed.regions:
            free = [cell for cell in region.cells if not printed.has_clue(cell) and cell not in printed.holes]
            labels += [Tag(cell, region.label) for cell in free[:1]]
        return labels

    def _in_cell(self, cell: int) -> Iterator[Mark]:
        printed = self._printed
        is_hole = cell in printed.holes
        names = printed.symbols.get(cell, ())
        share = self._board.tokens.get(cell, "")
        looks = [self._looks.symbols[name] for name in names if name in self._looks.symbols]
        looks = [look for look in looks if self._statement.symbols[look.name] != share]
        # A mechanic draws the part that it reads.
        numbers = tuple(each for each in printed.numbers.get(cell, ()) if each not in lex(share).numbers)
        is_dark = is_hole and (bool(self._looks.walls.intersection(names)) or not looks)
        is_dark = is_dark and (self._has_dark_holes or not printed.has_clue(cell))
        if is_hole:
            yield Hole(cell, is_dark)
        elif wall := next((name for name in names if name in self._looks.walls), None):
            yield Tag(cell, self._statement.symbols[wall], is_large=True)
        is_shared = bool(share) or (self._has_digits and not is_hole)
        is_tagged = bool(numbers) and (is_shared or (cell in printed.mark_clues and not is_hole))
        letters = [look for look in looks if look.form is Form.LETTER] if is_tagged else []
        if is_tagged:
            yield from self._tags(cell, numbers, letters)
        looks = [look for look in looks if look not in letters]
        is_covered = is_shared or (bool(numbers) and not is_tagged)
        for index, look in enumerate(looks):
            holds_it = look.form in HOLLOW and not (is_shared and look.is_stone)
            # Corner 0 is the middle, which only the first can have.
            corner = max(index, 1) if is_covered and not holds_it else index
            yield Piece(cell, look, Ink.PRINTED, corner=corner, is_symbol=True)
        if numbers and not is_tagged:
            under = looks[0] if looks else self._given_stone(cell)
            yield self._numbers_in(cell, numbers, under, is_dark)

    def _numbers_in(self, cell: int, numbers: Numbers, under: Look | None, is_dark: bool) -> CellClue:
        frame = under if under and under.form in HOLLOW else None
        ground = BLACK if is_dark else ""
        if frame and frame.hue in (BLACK, WHITE):
            ground = frame.hue
        return CellClue(cell, numbers, self._setting_in(cell, is_framed=frame is not None), ground)

    def _given_stone(self, cell: int) -> Look | None:
        given = self._printed.given_states.get(cell)
        return next((look for look in self._looks.states if look.name == given and look.is_stone), None)

    def _tags(self, cell: int, numbers: Numbers, letters: list[Look]) -> Iterator[Mark]:
        """Small print. Numbers that `grid` has besides those of `marks` are in it too."""
        figures, signs = glyph(str(Token(numbers))), "".join(look.glyph for look in letters)
        clue = self._printed.mark_clues.get(cell) or self._printed.grid_clues[cell]
        yield Tag(cell, signs + figures if lex(clue).leads_with_symbol else figures + signs, is_large=True)

    def _setting_in(self, cell: int, is_framed: bool) -> Setting:
        if cell not in self._printed.holes:
            return Setting.PLAIN if is_framed else self._setting
        return Setting.SPLIT if self._splits_holes else Setting(self._statement.drawing.get("number", Setting.PLAIN))

    def _key(self, marks: list[Mark]) -> Key:
        shown = [mark.look for mark in marks if isinstance(mark, Piece)]
        states = self.appearance().looks if self._statement.states else []
        needs_borders = self._has_own_regions or any(isinstance(mark, Tag | CornerClue | Track) for mark in marks)
        layout = Layout.BOXED
        if self._has_layer(Links) and not self._has_layer(Walls):
            layout = Layout.THREADED
        elif needs_borders:
            layout = Layout.DOTTED if self._has_layer(Walls) else Layout.RULED
        has_blanks = self._has_layer(Digits) and self._printed.has_blanks
        return Key(tuple(dict.fromkeys((*states, *shown))), tuple(self.values()), layout, has_blanks)

    def values(self) -> list[str]:
        """Such as "stars: 2". One that is not told, or is nought as usual, goes unsaid."""
        usual = self._statement.settings
        told = {name: value for name, value in self._printed.values.items() if value or (value == 0 and usual[name])}
        return [f"{name.replace('_', ' ')}: {value}" for name, value in told.items()]
