"""A hint on a page."""

from rich.text import Text

from deduce.core.refutation import Refutation
from deduce.core.voice import printable
from deduce.hinting import Hint
from deduce.render.page import Page
from deduce.render.pictures import Sheet
from deduce.render.telling import tell_step, tell_what_if


def print_hint(page: Page, hint: Hint, is_sequence: bool, eureka: bool) -> None:
    """The steps of a sequence build on one another, and the last is drawn. Otherwise each stands alone."""
    puzzle, sheet, indent = hint.game.puzzle, Sheet(hint.game), len(str(len(hint.steps))) + 4
    page.paragraph(Text(printable(puzzle.title or puzzle.id), "bold"))
    for number, (rung, conclusions, argument) in enumerate(hint.steps, 1):
        label = Text(f"{number}  ", "dim")
        if isinstance(argument, Refutation):
            tell_what_if(page, argument, label, indent, Text())
        else:
            tell_step(page, Text(f"{rung.name}. ", "bold"), argument.words(conclusions), label, indent, Text(), eureka)
        if is_sequence and number == len(hint.steps):
            page.board(sheet.showing(argument, conclusions), indent=indent)
        elif is_sequence:
            sheet.write(conclusions)
    if hint.message:
        page.paragraph(hint.message)
