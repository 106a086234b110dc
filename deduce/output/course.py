"""A course's outline on a terminal's page."""

from collections.abc import Sequence

from rich.text import Text

from deduce.engine.english import counted, listing, plural, printable
from deduce.output.page import Page
from deduce.teach.course.building import Course
from deduce.teach.course.exercises import Task
from deduce.teach.course.publishing import extent, gaps

_INDENT = 5


def kinds_of(tasks: Sequence[Task]) -> str:
    """Such as "two whole puzzles and one position"."""
    whole = sum(task.is_whole for task in tasks)
    counts = {"whole puzzle": whole, "position": len(tasks) - whole}
    return listing(counted(number, noun) for noun, number in counts.items() if number)


def print_outline(page: Page, course: Course) -> None:
    rules = course.rules
    credit = f", invented by {rules.credit}" if rules.credit else ""
    page.paragraph(Text(printable(f"A course in {rules.name}{credit}"), "bold"))
    page.paragraph(extent(course))
    for number, unit in enumerate(course.units, 1):
        lesson = unit.lesson
        page.blank()
        heading = Text.assemble((printable(lesson.name), "bold"), f" ({lesson.id}, {lesson.difficulty:.1f})")
        page.paragraph(heading, f"{number}. ", _INDENT)
        page.paragraph(lesson.idea, indent=_INDENT)
        if earlier := course.builds_on(unit):
            places = [course.units.index(other) + 1 for other in earlier]
            page.paragraph(f"It builds on {plural(len(places), 'lesson')} {listing(places)}.", indent=_INDENT)
        page.paragraph(f"Exercises: {kinds_of(unit.tasks)}.", indent=_INDENT)
    if missing := gaps(course):
        page.blank()
        page.paragraph(Text("With no lesson", "bold"))
        for gap in missing:
            page.paragraph(gap, "- ", 2)
    page.blank()
    page.paragraph(f"To print this course, give the same options with --seed {course.seed} --html FILE.")
