"""A hint on a page."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.engine.english import printable
from deduce.engine.steps import Step
from deduce.explain.document import named_lines, step_figures
from deduce.explain.outline import needs_picture
from deduce.output.page import Page
from deduce.output.sections import print_figures, print_lines
from deduce.solving.hint import Hint


def print_hint(page: Page, hint: Hint, is_sequence: bool, eureka: bool) -> None:
    puzzle = hint.game.puzzle
    page.paragraph(Text(printable(puzzle.title or puzzle.id), "bold"))
    if hint.message:
        page.paragraph(hint.message)
    print_steps(page, Sheet(hint.game), hint.steps, is_sequence, eureka, hint.steps_in_time())
    if hint.untold:
        page.paragraph(hint.untold)


def print_steps(
    page: Page,
    sheet: Sheet,
    steps: Sequence[Step],
    is_sequence: bool = True,
    eureka: bool = False,
    told: Iterable[Step] | None = None,
) -> None:
    """The steps of a sequence build on one another, and its patterns and last step are drawn. Others stand alone.

    `told` gives the same steps, but may stop early.
    """
    indent = len(str(len(steps))) + 4
    for number, step in enumerate(steps if told is None else told, 1):
        label = Text(f"{number}  " if len(steps) > 1 else "", "dim")
        print_lines(page, named_lines(step, step.conclusions, eureka), indent, label)
        if is_sequence and (number == len(steps) or needs_picture(sheet.state.model, step)):
            print_figures(page, sheet, step_figures(step, step.conclusions), indent)
        if is_sequence:
            sheet.write(step.conclusions)
