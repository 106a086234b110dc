"""Takes from a Penpa+ picture what a genre has a use for. Anything that it may have misjudged, it reports."""

from enum import Enum, auto
from typing import Any

from deduce.board.grid import DIRECTION_NAMES, point_name, rows_of
from deduce.board.tokens import ANY_COUNT, ARROWS, BLACK, MOON, WHITE
from deduce.formats.penpa import styles
from deduce.formats.penpa.edges import Edges
from deduce.formats.penpa.layer import Layer, Number, Symbol
from deduce.formats.penpa.points import NUMBER_ARROWS, SYMBOL_ARROWS, Position
from deduce.formats.sudokuparts import Cage, add_cages, candidates_token, rows_if_any
from deduce.formats.unread import Unread
from deduce.mechanics.houses.mechanic import Houses
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.fields import check_size


class _Fill(Enum):
    WHITE = auto()
    BLACK = auto()
    OTHER = auto()


# By a circle's variant, and by the style of a number that is in one.
_SYMBOL_FILLS = dict.fromkeys(styles.WHITE_CIRCLES, _Fill.WHITE) | {styles.BLACK_CIRCLE: _Fill.BLACK}
_NUMBER_FILLS = {styles.IN_WHITE_CIRCLE: _Fill.WHITE, styles.IN_BLACK_CIRCLE: _Fill.BLACK}
_PEARLS = {_Fill.WHITE: WHITE, _Fill.BLACK: BLACK}
_BLACK_TEXT_STYLES = (styles.BLACK_TEXT, styles.ON_WHITE)
_MOON_VARIANT = 2


class Clues:
    def __init__(self, layer: Layer, edges: Edges, genre: str, unread: Unread) -> None:
        self._layer, self._grid, self._edges, self._unread = layer, layer.grid, edges, unread
        self._rules = ruleset(genre)
        check_size(self._grid.rows, self._grid.columns, self._rules.grid)
        self._tokens: dict[Position, str] = {}
        self._circles: dict[Position, _Fill] = {}
        self._arrows: dict[Position, int] = {}

    def read(self) -> dict[str, Any]:
        rules, grid = self._rules, self._grid
        puzzle: dict[str, Any] = {"genre": rules.id}
        if "centres" in rules.keys:
            return puzzle | {"size": [grid.rows, grid.columns], "centres": self._centres()}
        if rules.grid.holds_digits:
            puzzle["candidates"] = self._pencil_marks()
        self._take_numbers()
        self._take_circles()
        puzzle |= self._borders()
        if "balls" in rules.grid.holds:
            self._point_balls()
        if "arrows" in rules.keys:
            self._take_arrows()
            puzzle["arrows"] = {point_name(at): DIRECTION_NAMES[way] for at, way in self._arrows.items()}
        if "circles" in rules.keys:
            puzzle["circles"] = [*map(point_name, self._plain_circles())]
            puzzle["signposts"] = self._signposts()
        if rules.id == "sudoku" or "cages" in rules.keys:
            add_cages(puzzle, self._cages(), self._unread)
        if rules.id == "sudoku":
            puzzle["diagonals"] = self._edges.take_diagonals()
            puzzle["thermometers"] = self._layer.walks("thermo", shortest=2)
            puzzle["arrow-sums"] = self._layer.walks("arrows", shortest=2)
        self._fill_from_circles()
        if self._circles:
            self._unread.add("circles")
        return puzzle | {"grid": rows_of(self._layer.in_reading_order(self._tokens), grid.columns)}

    def _centres(self) -> list[str]:
        """Black and white only colour the picture that the galaxies make."""
        inside = self._layer.is_inside
        symbols = self._layer.symbols(lambda at, symbol: inside(at) and _is_circle(symbol))
        numbers = self._layer.numbers(lambda at, number: inside(at) and not number.text)
        if _Fill.OTHER in (*map(_fill_of_symbol, symbols.values()), *map(_fill_of_number, numbers.values())):
            self._unread.add("circles in other colours")
        return [*map(point_name, dict.fromkeys([*symbols, *numbers]))]

    def _pencil_marks(self) -> list[list[str]] | None:
        side, tokens = self._grid.columns, {}
        marked = self._layer.numbers(lambda at, number: self._layer.is_cell(at) and _is_pencilled(number, side))
        for at, number in marked.items():
            if number.is_circled:
                self._circles[at] = _fill_of_number(number)
            if number.mode == styles.FLAGS:
                digits = [str(digit) for digit, is_set in enumerate(number.content, 1) if is_set]
            else:
                digits = [*number.text.replace(" ", "")]
            if number.mode == styles.FLAGS and len(digits) == 1:
                # Penpa+ shows a last candidate at full size, like any other digit.
                self._tokens[at] = digits[0]
            elif digits:
                tokens[at] = candidates_token(digits, side, self._unread)
                # They are kept as a player's, so a wrong guess at their meaning can't make a verdict false.
                self._unread.add("pencil marks that may be clues")
        return rows_if_any(self._layer.in_reading_order(tokens), side)

    def _is_clue(self, at: Position, number: Number) -> bool:
        if not self._layer.is_cell(at) or at in self._tokens:
            return False
        if not number.text:
            return True
        if number.text[-2:-1] == "_":
            has_arrows = "balls" in self._rules.grid.holds or "arrows" in self._rules.keys
            return has_arrows and number.text[-2:] in NUMBER_ARROWS
        if number.mode == styles.TAPA:
            return len(number.text) == 1
        if number.mode == styles.LONG:
            return number.text.isdigit()
        return number.mode in (*styles.LARGE_MODES, *styles.SMALL_MODES)

    def _take_numbers(self) -> None:
        for at, number in self._layer.numbers(self._is_clue).items():
            text = number.text
            if text[-2:] in NUMBER_ARROWS:
                self._arrows[at] = NUMBER_ARROWS.index(text[-2:])
                text = text[:-2]
            if number.is_circled:
                self._circles[at] = _fill_of_number(number)
            elif number.style not in _BLACK_TEXT_STYLES:
                self._unread.add("colours on its numbers")
            # In these genres a "?" asks nothing of its cell.
            if text == "?" and (self._rules.grid.holds_digits or self._rules.id == "slitherlink"):
                continue
            if text:
                self._tokens[at] = text

    def _take_circles(self) -> None:
        def is_wanted(at: Position, symbol: Symbol) -> bool:
            return self._layer.is_cell(at) and _is_circle(symbol) and at not in self._circles

        for at, symbol in self._layer.symbols(is_wanted).items():
            self._circles[at] = _fill_of_symbol(symbol)

    def _plain_circles(self) -> list[Position]:
        """Takes every circle, for a genre that has only one kind."""
        if {*self._circles.values()} - {_Fill.WHITE}:
            self._unread.add("colours on its circles")
        places = [*self._circles]
        self._circles.clear()
        return places

    def _fill_from_circles(self) -> None:
        holds = self._rules.grid.holds
        if "pearls" in holds:
            for at, fill in [*self._circles.items()]:
                if fill in _PEARLS and at not in self._tokens:
                    self._tokens[at] = _PEARLS[self._circles.pop(at)]
            if _Fill.OTHER in self._circles.values():
                self._unread.add("circles that are neither white nor black")
                self._circles.clear()
        elif "planets" in holds:
            moons = self._layer.symbols(lambda at, symbol: self._is_empty_cell(at) and _is_moon(symbol))
            for at in (*moons, *self._plain_circles()):
                self._tokens.setdefault(at, MOON)
        elif "islands" in holds:
            for at in self._plain_circles():
                self._tokens.setdefault(at, ANY_COUNT)
        elif self._rules.nouns.node == "island":
            # Every cell is an island, whether or not it is drawn as one.
            self._plain_circles()
        elif "balls" in holds and self._circles.keys() <= self._tokens.keys():
            self._plain_circles()

    def _is_empty_cell(self, at: Position) -> bool:
        return self._layer.is_cell(at) and at not in self._tokens

    def _take_arrows(self) -> None:
        def is_wanted(at: Position, symbol: Symbol) -> bool:
            is_arrow = symbol.shape.startswith("arrow") and symbol.variant in SYMBOL_ARROWS
            return is_arrow and self._layer.is_cell(at) and at not in self._arrows

        for at, symbol in self._layer.symbols(is_wanted).items():
            self._arrows[at] = SYMBOL_ARROWS.index(symbol.variant)

    def _point_balls(self) -> None:
        self._take_arrows()
        for at, way in self._arrows.items():
            if at in self._tokens:
                self._tokens[at] += ARROWS[way]
            else:
                self._unread.add("arrows with no number")

    def _borders(self) -> dict[str, Any]:
        rules = self._rules
        if rules.grid.holds_digits:
            self._edges.drop_grid_lines()
        for key in ("walls", "belts"):
            if key in rules.keys:
                return {key: self._edges.take_walls()}
        if rules.id == "sudoku" or "regions" in rules.keys:
            return self._edges.take_regions()
        if rules.mechanics.get(Houses, {}).get("boxes"):
            self._edges.take_boxes()
        return {}

    def _signposts(self) -> list[str]:
        beyond, ends = 2 * self._grid.rows, {}
        for line in range(self._grid.rows):
            ends[-2, 2 * line] = f"top c{line + 1}"
            ends[beyond, 2 * line] = f"bottom c{line + 1}"
            ends[2 * line, -2] = f"left r{line + 1}"
            ends[2 * line, beyond] = f"right r{line + 1}"
        symbols = self._layer.symbols(lambda at, _: at in ends)
        numbers = self._layer.numbers(lambda at, _: at in ends)
        if any(number.text.isalnum() for number in numbers.values()):
            self._unread.add("text on its signposts")
        return [ends[at] for at in dict.fromkeys([*symbols, *numbers])]

    def _cages(self) -> list[Cage]:
        cages = [Cage(cells, self._layer.corner_number(cells)) for cells in self._layer.walks("killercages", 1)]
        caged = {cell for cage in cages for cell in cage.cells}
        for outline in self._layer.segments("cage"):
            if {point_name(outline.start), point_name(outline.end)} <= caged:
                self._layer.remove("cage", outline.key)
        return cages


def _is_pencilled(number: Number, side: int) -> bool:
    """Past 9x9, a setter may shrink a number of two figures to fit its cell."""
    is_shrunk_digit = side > 9 and number.text in map(str, range(10, side + 1))
    return number.mode == styles.FLAGS or (number.mode in styles.SMALL_MODES and not is_shrunk_digit)


def _is_circle(symbol: Symbol) -> bool:
    return symbol.shape.startswith("circle")


def _is_moon(symbol: Symbol) -> bool:
    return symbol.shape == "sun_moon" and symbol.variant == _MOON_VARIANT


def _fill_of_symbol(symbol: Symbol) -> _Fill:
    return _SYMBOL_FILLS.get(symbol.variant, _Fill.OTHER)


def _fill_of_number(number: Number) -> _Fill:
    return _NUMBER_FILLS.get(number.style, _Fill.OTHER)
