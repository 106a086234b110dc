"""A write-up on a terminal's page."""

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.explain.document import Chapter, Section
from deduce.explain.figures import figure_of
from deduce.explain.slicing import needed_facts
from deduce.output.framing import Heading, heading, outcome, turning_point, untold_chapters
from deduce.output.page import Page
from deduce.output.sections import print_figures, print_lines
from deduce.solving.solve import Solve

_INDENT = 4


def _print_title(page: Page, words: Heading, verdict: str) -> None:
    for text in filter(None, (Text(words.title, "bold"), Text(words.genre), Text(words.note), Text(verdict))):
        page.paragraph(text)


def print_heading(page: Page, solve: Solve, verdict: str = "") -> None:
    words = heading(solve.game, solve.notice)
    _print_title(page, words, verdict)
    page.board(Sheet(solve.game).plain(), [words.rules, words.notation])


def print_outcome(page: Page, solve: Solve, sheet: Sheet, paragraphs: list[str], indent: int = 0) -> None:
    """The last board, with these words beside it."""
    explanation = solve.explanation
    if solve.rating:
        page.board(sheet.finished(explanation.final.placed), paragraphs, indent)
        return
    message = Text(solve.message or "", "bold")
    if explanation.contradiction:
        page.board(sheet.showing(figure_of(explanation.contradiction)), [message], indent)
    elif explanation.entries:
        page.board(sheet.plain(), [message, "The board shows how far the steps got."], indent)
    else:
        page.paragraph(message, indent=indent)


def print_write_up(page: Page, solve: Solve, eureka: bool = False) -> None:
    chapters = solve.chapters(eureka)
    print_heading(page, solve, turning_point(solve, chapters))
    print_chapters(page, solve, chapters)


def print_chapters(page: Page, solve: Solve, chapters: list[Chapter]) -> None:
    sheet, is_cut = Sheet(solve.game, in_parts=True), False
    for number, chapter in enumerate(chapters, 1):
        if not is_cut and solve.is_too_late_to_tell:
            is_cut = True
            page.paragraph(untold_chapters(solve, number))
        if is_cut or not chapter.entries:
            sheet.write(needed_facts(chapter.entries))
            continue
        page.blank()
        page.paragraph(Text(chapter.heading, "bold"), Text(f"{number}. ", "bold"), _INDENT)
        for section in chapter.sections:
            print_section(page, sheet, section)
    print_outcome(page, solve, sheet, outcome(solve), _INDENT)


def print_section(page: Page, sheet: Sheet, section: Section) -> None:
    sheet.write(needed_facts(section.drawn))
    print_lines(page, section.lines, _INDENT)
    print_figures(page, sheet, section.figures, _INDENT)
    sheet.write(needed_facts(section.told))


def print_insights(page: Page, solve: Solve) -> None:
    """A line for each."""
    chapters, words = solve.chapters(), heading(solve.game, solve.notice)
    _print_title(page, words, turning_point(solve, chapters))
    page.blank()
    for number, chapter in enumerate(chapters, 1):
        if chapter.insight:
            page.paragraph(
                Text.assemble((chapter.heading, "bold"), f" shows that {chapter.upshot}."), f"{number}. ", _INDENT
            )
    page.blank()
    page.paragraph(" ".join(outcome(solve)))
