"""Lessons on a terminal's page."""

from collections.abc import Sequence

from rich.text import Text

from deduce.drawing.sheet import Sheet
from deduce.engine.english import printable
from deduce.output.framing import notation_of, notes_on
from deduce.output.hints import print_steps
from deduce.output.page import Page
from deduce.rulebook.ruleset import Ruleset
from deduce.teach.examples import solved_example
from deduce.teach.lessons import Lesson


def print_syllabus(page: Page, rules: Ruleset, lessons: Sequence[Lesson]) -> None:
    page.paragraph(Text(printable(f"{rules.name}, invented by {rules.credit}" if rules.credit else rules.name), "bold"))
    for rule in rules.rules:
        page.paragraph(rule, "- ", 2)
    page.blank()
    if example := solved_example(rules):
        sheet = Sheet(example.game)
        page.paragraph(Text("An example, and its answer", "bold"))
        for note in (*notes_on(example.game), *notation_of(example.game)):
            page.paragraph(note)
        page.boards([sheet.plain(), sheet.finished(example.solution)])
    page.paragraph(Text("Techniques, easiest first", "bold"))
    for lesson in lessons:
        page.paragraph(Text.assemble((lesson.id, "cyan"), f"  {lesson.idea}"), f"{lesson.difficulty:.1f}  ", 6)
    page.blank()
    page.paragraph("Name one of them for its lesson, or try it with `deduce practice`.")


def print_lesson(page: Page, lesson: Lesson) -> None:
    page.paragraph(Text.assemble((lesson.name, "bold"), f" (difficulty {lesson.difficulty:.1f})"))
    for lead, words in (("", lesson.idea), ("How to spot it. ", lesson.spot), ("Why it holds. ", lesson.why)):
        page.blank()
        page.paragraph(Text.assemble((lead, "bold"), words))
    if example := lesson.example(may_generate=True):
        rules = example.game.ruleset
        page.blank()
        page.paragraph(Text("Example" if rules.id == lesson.rules.id else f"Example, from {rules.name}", "bold"))
        print_steps(page, Sheet(example.game), [example.step])
