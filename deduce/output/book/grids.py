"""How many grids go on a page, and how large. Every length is in millimetres."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.output.book.entries import Drawing
from deduce.output.book.genres import Card
from deduce.output.book.paper import GAP, Paper

MOST_TO_A_PAGE = 12
_USUAL_COUNTS = (2, 4, 6)
_MOST_COLUMNS = 3
# How much larger than it need be a cell may grow.
_LARGEST = 1.7
# A grid is turned on its side only if its cells gain this much.
_WORTH_TURNING = 1.15
# The width of the line above a grid, in sizes of its type.
_CAPTION = 17
_NARROWEST_ANSWER = 30
_ANSWER_CELL = 3.9
_LARGEST_ANSWER_CELL = 6.0


class Placed(NamedTuple):
    card: Card
    drawing: Drawing
    cell: float
    # The width that it may take with its words, and the size of those.
    column: float
    size: float
    is_turned: bool = False

    @property
    def ease(self) -> float:
        """At least 1 where there is room for a pencil."""
        return self.cell / self.card.entry.cell

    @property
    def width(self) -> float:
        """That of its grid, or as little more as keeps its words to the lines that were allowed for."""
        width = max(self.cell * (self.drawing.height if self.is_turned else self.drawing.width), _CAPTION * self.size)
        while self.card.words_height(width, self.size) > self.card.words_height(self.column, self.size):
            width += 1
        return min(width, self.column)


Rows = list[list[Placed]]


def _in_columns(cards: Sequence[Card], columns: int, paper: Paper, height: float) -> Rows:
    width = paper.column(columns)
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)]

    def words(size: float) -> float:
        return sum(max(card.words_height(width, size) for card in row) for row in rows)

    # Very long rules are set smaller, so as to leave the grids half of the page.
    size = paper.small
    while words(size) > paper.down / 2:
        size *= 0.95
    room = height - words(size) - GAP * (len(rows) - 1)
    wanted = sum(max(card.entry.question.height * card.entry.cell for card in row) for row in rows)
    scale = min(room / wanted, _LARGEST)

    def placed(card: Card) -> Placed:
        grid = card.entry.question
        upright = Placed(card, grid, min(scale * card.entry.cell, width / grid.width), width, size)
        turned = upright._replace(cell=min(room / grid.width, width / grid.height), is_turned=True)
        is_cramped = len(cards) == 1 and upright.ease < 1
        return turned if is_cramped and turned.cell > _WORTH_TURNING * upright.cell else upright

    return [[*map(placed, row)] for row in rows]


def ease_of(rows: Rows) -> float:
    return min(placed.ease for row in rows for placed in row)


def arranged(cards: Sequence[Card], paper: Paper, height: float) -> Rows:
    """In as many columns as make the grids largest."""
    choices = range(1, min(len(cards), _MOST_COLUMNS) + 1)
    return max((_in_columns(cards, columns, paper, height) for columns in choices), key=ease_of)


def how_many_fit(cards: Sequence[Card], paper: Paper, height: float, most: int) -> int:
    """Of the first cards, with room for a pencil in each."""

    def fits(count: int) -> bool:
        rows = arranged(cards[:count], paper, height)
        return ease_of(rows) >= 1 and rows[0][0].size == paper.small and not rows[0][0].is_turned

    return next(filter(fits, range(min(len(cards), most), 0, -1)), 0)


def _counts(cards: Sequence[Card], paper: Paper, first_room: float, most: int) -> list[int]:
    counts = [how_many_fit(cards, paper, first_room, most)]
    while rest := cards[sum(counts) :]:
        count = how_many_fit(rest, paper, paper.down, most) or 1
        # A page of many gives up one, so that the last is not left by itself.
        leaves_one = 2 < count == len(rest) - 1 and how_many_fit(rest[-2:], paper, paper.down, most) == 2
        counts.append(count - 1 if leaves_one else count)
    return counts


def page_counts(cards: Sequence[Card], paper: Paper, first_room: float) -> list[int]:
    """How many go on each page, starting with what the rules leave of theirs. The pages are few, and then even."""
    return min((_counts(cards, paper, first_room, most) for most in _USUAL_COUNTS), key=len)


def answer_rows(cards: Sequence[Card], paper: Paper, tallest: float) -> Iterator[list[Placed]]:
    """Each row has as many equal columns as its widest answer allows."""

    def most_columns(card: Card) -> int:
        fitting = (paper.across + GAP) // (card.entry.answer.width * _ANSWER_CELL + GAP)
        return int(min(max(fitting, 1), paper.across // _NARROWEST_ANSWER))

    def placed(card: Card, width: float) -> Placed:
        grid = card.entry.answer
        largest = min(max(_ANSWER_CELL, _NARROWEST_ANSWER / grid.width), _LARGEST_ANSWER_CELL)
        return Placed(card, grid, min(width / grid.width, tallest / grid.height, largest), width, paper.small)

    while cards:
        count = 1
        while count < len(cards) and count < min(map(most_columns, cards[: count + 1])):
            count += 1
        row, cards = cards[:count], cards[count:]
        width = paper.column(min(map(most_columns, row)))
        yield [placed(card, width) for card in row]
