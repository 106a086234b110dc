"""Takes from a Penpa+ picture the clues of a genre in the rule language. What it has no use for stays in the layer."""

from typing import Any

from deduce.board.grid import rows_of
from deduce.board.tokens import ANY_COUNT, ARROWS
from deduce.engine.puzzle import PuzzleError
from deduce.formats.dialect import Dialect
from deduce.formats.draft import Draft
from deduce.formats.penpa import styles
from deduce.formats.penpa.edges import Edges
from deduce.formats.penpa.layer import Layer, Number, Symbol
from deduce.formats.penpa.points import ACROSS_CORNER, DOWN_CORNER, NUMBER_ARROWS, TREE_SYMBOL, Position
from deduce.formats.unread import Unread
from deduce.rulebook.cells import BLANK

# By a circle's variant, and by the style of a number that is in one.
_SYMBOL_CIRCLES = dict.fromkeys(styles.WHITE_CIRCLES, "○") | {styles.BLACK_CIRCLE: "●"}
_NUMBER_CIRCLES = {styles.IN_WHITE_CIRCLE: "○", styles.IN_BLACK_CIRCLE: "●"}
_PLAIN_STYLES = (styles.BLACK_TEXT, styles.WHITE_TEXT, styles.ON_WHITE, *_NUMBER_CIRCLES)
_LIGHT_GREYS, _DARK_GREYS = (3, 8), (1, 4)


class PrintedClues:
    def __init__(self, layer: Layer, edges: Edges, dialect: Dialect, unread: Unread) -> None:
        self._layer, self._edges, self._dialect, self._unread = layer, edges, dialect, unread
        self._draft = Draft.empty(dialect.rules.id, layer.grid.rows, layer.grid.columns)
        self._wall = dialect.statement.symbols.get("wall")
        self._tokens: dict[Position, str] = {}
        self._givens: dict[Position, str] = {}
        self._circled: set[Position] = set()

    def read(self, title: str, note: str) -> dict[str, Any]:
        draft, dialect = self._draft, self._dialect
        values = dialect.stated_values(f"{title}\n{note}") | self._take_values()
        self._take_numbers()
        self._take_small_numbers()
        self._take_symbols()
        self._take_shading()
        if self._circled and self._circled != {*self._tokens} - self._walls():
            self._unread.add("circles round some of its numbers")
        if dialect.has_outside:
            self._take_outside()
        draft.cells = self._layer.in_reading_order(self._tokens)
        self._take_lines()
        digits = [*draft.cells, *(clue for clues in draft.outside.values() for clue in clues)]
        if dialect.has_marks:
            self._move_marks()
        return dialect.with_values(draft.fields() | {"note": note}, values, digits)

    def _walls(self) -> set[Position]:
        return {at for at, token in self._tokens.items() if token == self._wall}

    def _take_values(self) -> dict[str, int]:
        """They are written beside the grid, and the number of stars is beside a star."""
        layer, stated = self._layer, self._dialect.stated_values
        texts = layer.numbers(lambda at, number: not layer.is_inside(at) and bool(stated(number.text)))
        values = {name: value for number in texts.values() for name, value in stated(number.text).items()}
        if "stars" in self._dialect.statement.settings:
            stars = layer.symbols(lambda at, symbol: not layer.is_inside(at) and symbol.shape == "star")
            beside = {(y, x + step) for y, x in stars for step in (-2, -1, 1, 2)}
            for number in layer.numbers(lambda at, number: at in beside and number.text.isdecimal()).values():
                values["stars"] = int(number.text)
            if len(stars) > 1 or (stars and "stars" not in values):
                self._unread.add("stars beside the grid")
        return values

    def _token_of(self, number: Number) -> str | None:
        dialect, text = self._dialect, number.text
        if number.mode == styles.FLAGS or (number.mode in styles.SMALL_MODES and dialect.has_digits):
            return None  # pencil marks
        if not text:
            as_wall = self._wall if number.style == styles.IN_BLACK_CIRCLE else None
            return dialect.cell(_NUMBER_CIRCLES.get(number.style, "○")) or as_wall
        if text[-2:] in NUMBER_ARROWS:
            text = (text[:-2].strip() or ANY_COUNT) + ARROWS[NUMBER_ARROWS.index(text[-2:])]
        elif number.mode == styles.TAPA:
            text = ",".join(text)
        token = dialect.cell(text)
        return None if token in (None, BLANK) or dialect.fault(token or "") else token

    def _take_numbers(self) -> None:
        numbers = self._layer.numbers(lambda at, number: self._layer.is_cell(at) and bool(self._token_of(number)))
        for at, number in numbers.items():
            self._tokens[at] = self._token_of(number) or BLANK
            if number.is_circled and self._dialect.has_numbers and not self._wall:
                self._circled.add(at)
            if number.style not in _PLAIN_STYLES:
                self._unread.add("colours on its numbers")
        if self._dialect.has_marks:
            # The clues of cages are small, or have an operator.
            self._givens = {at: self._tokens.pop(at) for at in numbers if self._tokens[at].isdigit()}

    def _take_small_numbers(self) -> None:
        """A kakuro's sums, and the clues of regions."""
        dialect = self._dialect
        has_sums = bool(self._wall) and dialect.statement.uses_arrows
        has_region_clues = dialect.needs_regions and dialect.statement.reads_cell_numbers
        for small in self._layer.small_numbers():
            if has_sums and small.text.isdecimal() and small.corner in (DOWN_CORNER, ACROSS_CORNER):
                sums = [
                    *self._tokens.get(small.at, "").split(),
                    small.text + ("v" if small.corner == DOWN_CORNER else ">"),
                ]
                self._tokens[small.at] = ",".join(sorted(sums, key=lambda each: each.endswith(">")))
            elif (
                has_region_clues
                and small.at not in self._tokens
                and (token := dialect.cell(small.text.replace(" ", "")))
            ):
                self._tokens[small.at] = token
            else:
                continue
            self._layer.remove("numberS", small.key)

    def _meaning(self, at: Position, symbol: Symbol) -> str | None:
        """The cell's token, if the symbol has a meaning there."""
        token = self._tokens.get(at)
        if not self._layer.is_cell(at):
            return None
        if symbol.shape == "kakuro" and self._wall:
            return token or self._wall
        if symbol == TREE_SYMBOL and not token:
            return self._dialect.statement.symbols.get("tree")
        if symbol.shape.startswith("circle") and symbol.variant in _SYMBOL_CIRCLES:
            if token:
                return token if self._dialect.has_numbers else None
            return self._dialect.cell(_SYMBOL_CIRCLES[symbol.variant])
        return None

    def _take_symbols(self) -> None:
        for at, symbol in self._layer.symbols(lambda at, symbol: bool(self._meaning(at, symbol))).items():
            self._tokens[at] = self._meaning(at, symbol) or BLANK
            if symbol.shape.startswith("circle") and self._dialect.has_numbers:
                self._circled.add(at)

    def _take_shading(self) -> None:
        """Where clues are no part of the grid, they may be drawn on grey or black."""
        if not self._dialect.statement.holes:
            return
        for key, at, colour in self._layer.shading():
            # Elsewhere, a dark cell might be one that is given as shaded.
            blocked = self._dialect.cell("■") if self._wall or colour in _LIGHT_GREYS else None
            if colour in (*_LIGHT_GREYS, *_DARK_GREYS) and (token := self._tokens.get(at) or blocked):
                self._tokens[at] = token
                self._layer.remove("surface", key)

    def _take_outside(self) -> None:
        dialect, grid = self._dialect, self._layer.grid

        def line_of(at: Position) -> tuple[str, int] | None:
            (row, down), (column, across) = divmod(at[0], 2), divmod(at[1], 2)
            is_row, is_column = 0 <= row < grid.rows, 0 <= column < grid.columns
            if down or across or is_row == is_column:
                return None
            return ("left" if column < 0 else "right", row) if is_row else ("top" if row < 0 else "bottom", column)

        found: dict[tuple[str, int], list[Any]] = {}
        numbers = self._layer.numbers(lambda at, number: bool(line_of(at) and dialect.clue(number.text)))
        for at in sorted(numbers):
            if place := line_of(at):
                found.setdefault(place, []).extend(dialect.clue(numbers[at].text) or ())
            if numbers[at].style not in _PLAIN_STYLES or numbers[at].is_circled:
                self._unread.add("colours or circles on its numbers")
        for (side, line), clue in found.items():
            if len(clue) > 1 and not dialect.has_lists:
                raise PuzzleError(f"this Penpa+ puzzle has {len(clue)} clues at the {side} of one line, not one")
            # A nonogram's empty line has no number.
            clues = self._draft.outside.setdefault(side, [[0] if dialect.has_lists else None] * grid.lines_at(side))
            clues[line] = clue if dialect.has_lists else clue[0]

    def _take_lines(self) -> None:
        draft, edges = self._draft, self._edges
        edges.drop_grid_lines()
        if self._dialect.needs_regions:
            cages = self._layer.walks("killercages", 1) if self._dialect.has_marks else []
            draft.regions = self._caged(cages) if cages else edges.take_parts()
            if len(draft.regions) == 1:
                raise PuzzleError(f"this Penpa+ puzzle has no borders, but {self._dialect.rules.name} needs regions")
        elif self._dialect.has_lists:
            # They only help the eye to count.
            for segment in self._layer.segments("lineE"):
                self._layer.remove("lineE", segment.key)
        elif self._dialect.statement.holes:
            edges.drop_round({cell for cell, token in enumerate(draft.cells) if token != BLANK})

    def _caged(self, cages: list[list[str]]) -> list[list[int]]:
        grid = self._layer.grid
        regions = sorted(sorted(map(grid.cell, cage)) for cage in cages)
        if sorted(cell for region in regions for cell in region) != [*grid.cells]:
            raise PuzzleError("the cages of this Penpa+ puzzle must hold every cell once")
        for outline in self._layer.segments("cage"):
            self._layer.remove("cage", outline.key)
        return regions

    def _move_marks(self) -> None:
        draft = self._draft
        if doubtful := self._dialect.unread_marks(draft.cells, draft.labels()):
            self._unread.add(doubtful)
        draft.others["marks"] = rows_of(draft.cells, draft.grid.columns)
        draft.cells = self._layer.in_reading_order(self._givens)
