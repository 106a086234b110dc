"""The pages of a book. They are filled here, and not by the browser, so that their numbers are known."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain, pairwise
from math import ceil
from typing import Literal, TypeVar

from deduce.output.book.genres import Card, Part
from deduce.output.book.grids import Placed, Rows, answer_rows, arranged, ease_of, page_counts
from deduce.output.book.paper import GAP, Paper, height_of

Item = TypeVar("Item")

# In sizes of the type: a heading such as "Hints", and the notes under the contents.
_HEADING = 5
_PREFACE = 14
# The side of an example's cell in millimetres: above puzzles, and on a page without any.
_EXAMPLE_CELLS = (8.0, 6.5, 5.0)
_LONE_EXAMPLE_CELL = 11.0
# Puzzles whose cells are so many times what they need have room to spare.
_AMPLE = 1.3


@dataclass
class Page:
    kind: Literal["title", "contents", "puzzles", "hints", "answers"]
    head: str = ""
    is_first: bool = False
    # The genres that it lists, or the one that it opens.
    parts: Sequence[Part] = ()
    example_cell: float = 0
    rows: Rows = field(default_factory=list)
    hinted: Sequence[Card] = ()

    @property
    def cards(self) -> list[Card]:
        return [placed.card for row in self.rows for placed in row] + [*self.hinted]


def _filled(items: Iterable[Item], height: Callable[[Item], float], rooms: Iterator[float]) -> list[list[Item]]:
    """Each room in turn takes what it can, and at least one."""
    filled: list[list[Item]] = []
    left = 0.0
    for item in items:
        if not filled or height(item) > left:
            filled.append([])
            left = next(rooms)
        filled[-1].append(item)
        left -= height(item)
    return filled


def _evened(pages: list[list[Item]], height: Callable[[Item], float], least: float) -> list[list[Item]]:
    """The last page borrows from the one before, so as not to be nearly empty."""
    if len(pages) > 1:
        before, last = pages[-2:]
        while len(before) > len(last) + 1 and sum(map(height, [before[-1], *last])) <= least:
            last.insert(0, before.pop())
    return pages


def _rooms(paper: Paper, columns: int = 1) -> Iterator[float]:
    yield from [paper.down - _HEADING * paper.text] * columns
    while True:
        yield paper.down


def _contents(parts: Sequence[Part], paper: Paper) -> Iterator[Page]:
    def height(part: Part) -> float:
        line = height_of(part.name, paper.across * 0.42, paper.text) + 0.4 * paper.text
        # The last brings with it the lines for the hints and the answers, and the notes.
        return line + (4 + _PREFACE) * paper.text if part is parts[-1] else line

    pages = _evened(_filled(parts, height, _rooms(paper)), height, 0.7 * paper.down)
    return (Page("contents", "Contents", index == 0, listed) for index, listed in enumerate(pages))


def _part(part: Part, paper: Paper, per_page: int | None) -> Iterator[Page]:
    below, tall, largest = paper.down - part.words_height(paper), 0.0, 0.0
    if part.example:
        tall = part.example.question.height
        largest = min(paper.column(2) / part.example.question.width, below / tall)
    sides = [min(side, largest) for side in _EXAMPLE_CELLS]
    rooms = {side: below - side * tall - GAP for side in sides}
    if per_page:
        counts = [0, *[per_page] * ceil(len(part.cards) / per_page)]
    else:
        counts = page_counts(part.cards, paper, rooms[sides[-1]])
    first, *others = (part.cards[start:end] for start, end in pairwise([0, *accumulate(counts)]))
    opening = Page("puzzles", part.name, True, [part], example_cell=min(largest, _LONE_EXAMPLE_CELL))
    if first:
        # The example grows into any room that the puzzles can spare.
        choices = {side: arranged(first, paper, room) for side, room in rooms.items()}
        enough = min(ease_of(choices[sides[-1]]), _AMPLE)
        opening.example_cell = next(side for side in sides if ease_of(choices[side]) >= enough)
        opening.rows = choices[opening.example_cell]
    yield opening
    yield from (Page("puzzles", part.name, rows=arranged(cards, paper, paper.down)) for cards in others)


def _hints(cards: Sequence[Card], paper: Paper) -> Iterator[Page]:
    def height(card: Card) -> float:
        width = paper.column(2)
        caption = f"{card.number} {card.entry.rules.name} page 000"
        return height_of(caption, width, paper.small) + height_of(card.entry.hint, width, paper.small) + paper.small

    columns = _filled(cards, height, _rooms(paper, 2))
    pairs = [[*chain(*columns[at : at + 2])] for at in range(0, len(columns), 2)]
    pages = _evened(pairs, height, paper.down)
    return (Page("hints", "Hints", index == 0, hinted=hinted) for index, hinted in enumerate(pages))


def _answers(cards: Sequence[Card], paper: Paper) -> Iterator[Page]:
    caption = 2 * paper.small

    def height(row: list[Placed]) -> float:
        return max(placed.cell * placed.drawing.height for placed in row) + caption + GAP / 2

    rows = answer_rows(cards, paper, tallest=next(_rooms(paper)) - caption - GAP)
    pages = _evened(_filled(rows, height, _rooms(paper)), height, paper.down / 2)
    return (Page("answers", "Answers", index == 0, rows=rows) for index, rows in enumerate(pages))


def pages_of(parts: Sequence[Part], paper: Paper, per_page: int | None) -> list[Page]:
    cards = [card for part in parts for card in part.cards]
    return [
        Page("title"),
        *_contents(parts, paper),
        *(page for part in parts for page in _part(part, paper, per_page)),
        *_hints(cards, paper),
        *_answers(cards, paper),
    ]
