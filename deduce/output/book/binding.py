"""Puts a book together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from deduce.engine.english import listing, plural
from deduce.engine.puzzle import PuzzleError
from deduce.output.book.entries import Entry
from deduce.output.book.genres import Card, Part, parts_of
from deduce.output.book.grids import MOST_TO_A_PAGE, Placed
from deduce.output.book.pages import Page, pages_of
from deduce.output.book.paper import paper_called
from deduce.output.html.assets import filled
from deduce.results import BookPuzzle, BookResult, Grade, LeftOut
from deduce.rulebook.caveats import joined

_MOST_GENRES_NAMED = 4
# The title page shows the puzzle that is nearest to this width, in cells.
_COVER_WIDTH = 9
# A cell that has less than this share of the side that it should is worth a warning.
_CRAMPED = 0.7


@dataclass(frozen=True)
class Design:
    paper: str = "A4"
    title: str | None = None
    author: str | None = None
    per_page: int | None = None

    def __post_init__(self) -> None:
        paper_called(self.paper)
        if self.per_page is not None and not 1 <= self.per_page <= MOST_TO_A_PAGE:
            raise PuzzleError(f"a page holds from 1 to {MOST_TO_A_PAGE} puzzles, not {self.per_page}")


def _grades(cards: Sequence[Card]) -> str:
    found = [grade for grade in get_args(Grade) if any(card.entry.rating.grade == grade for card in cards)]
    return " to ".join(dict.fromkeys([found[0], found[-1]]))


def _numbers(cards: Sequence[Card]) -> str:
    return "\N{EN DASH}".join(dict.fromkeys([str(cards[0].number), str(cards[-1].number)]))


def _blurb(parts: Sequence[Part], cards: Sequence[Card]) -> list[str]:
    names = [*dict.fromkeys(part.name for part in parts)]
    genres = listing(names) if len(names) <= _MOST_GENRES_NAMED else f"{len(names)} genres"
    extent = f"{len(cards)} {plural(len(cards), 'puzzle')}, {_grades(cards)}"
    return [extent, genres] if len(names) > 1 else [extent]


def _folios(pages: Sequence[Page], kind: str) -> dict[int, int]:
    """For each puzzle's number, the page of this kind that has it."""
    return {card.number: folio for folio, page in enumerate(pages, 1) if page.kind == kind for card in page.cards}


def _openings(pages: Sequence[Page]) -> dict[int, int]:
    """For the number of each genre's first puzzle, the page that has the rules."""
    opening = ((folio, page) for folio, page in enumerate(pages, 1) if page.kind == "puzzles")
    return {part.cards[0].number: folio for folio, page in opening for part in page.parts}


def _warnings(parts: Sequence[Part], grids: Sequence[Placed]) -> dict[int, list[str]]:
    """By puzzle number: what an editor would want to know before printing."""
    found = {placed.card.number: [*filter(None, [placed.card.entry.warning])] for placed in grids}
    for placed in grids:
        if placed.ease < _CRAMPED:
            found[placed.card.number].append(f"Its cells are only {placed.cell:.1f} mm wide.")
    for part in parts:
        if not part.example:
            found[part.cards[0].number].append(f"No example was found for {part.name}.")
        firsts: dict[str, int] = {}
        for card in part.cards:
            if (first := firsts.setdefault(card.entry.likeness, card.number)) != card.number:
                found[card.number].append(f"It has the solution of puzzle {first}, perhaps turned or relabelled.")
    return found


def bound(found: Sequence[Entry | LeftOut], design: Design) -> BookResult:
    left_out = tuple(each for each in found if isinstance(each, LeftOut))
    parts = [*parts_of(each for each in found if isinstance(each, Entry))]
    if not parts:
        causes = (f"{each.id}: {each.message}" for each in left_out[:1])
        raise PuzzleError("; ".join(["there is no puzzle to print", *causes]))
    paper = paper_called(design.paper)
    pages = pages_of(parts, paper, design.per_page)
    grids = [placed for page in pages if page.kind == "puzzles" for row in page.rows for placed in row]
    folios = {kind: _folios(pages, kind) for kind in ("puzzles", "hints", "answers")}
    warnings = _warnings(parts, grids)
    html = filled(
        "book.html",
        title=design.title or (parts[0].name if len(parts) == 1 else "Pencil puzzles"),
        author=design.author,
        blurb=_blurb(parts, [placed.card for placed in grids]),
        cover=min((placed.card.entry.question for placed in grids), key=lambda grid: abs(grid.width - _COVER_WIDTH)),
        paper=paper,
        pages=pages,
        folios=folios,
        openings=_openings(pages),
        grades=_grades,
        numbers=_numbers,
    )

    def listed(placed: Placed) -> BookPuzzle:
        number, entry = placed.card.number, placed.card.entry
        return BookPuzzle(
            id=entry.puzzle.id,
            number=number,
            puzzle=entry.puzzle,
            rating=entry.rating,
            hint=entry.hint,
            page=folios["puzzles"][number],
            hint_page=folios["hints"][number],
            answer_page=folios["answers"][number],
            warning=joined(*warnings[number]),
        )

    return BookResult(html=html, pages=len(pages), puzzles=tuple(map(listed, grids)), left_out=left_out)
