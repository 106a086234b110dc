"""`deduce course`."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from deduce.author.orders import seed_for
from deduce.cli.files import guard_page, write_page
from deduce.cli.outcomes import ALL_WELL, NOT_SOLVED, complain
from deduce.cli.output import print_record
from deduce.engine.english import counted, printable
from deduce.output.course import kinds_of, print_outline
from deduce.output.html.course import course_page
from deduce.output.page import Page
from deduce.rulebook.ruleset import Ruleset
from deduce.teach.course.building import Builder
from deduce.teach.course.exercises import Task
from deduce.teach.course.publishing import gaps, published
from deduce.teach.lessons import Lesson


def _report(lesson: Lesson, tasks: Sequence[Task]) -> None:
    print(printable(f"{lesson.name}: {kinds_of(tasks) or 'no exercise'}"), file=sys.stderr)


def course(arguments: Namespace, rules: Ruleset) -> int:
    guard_page(arguments.html)
    seed = seed_for(arguments.seed)
    builder = Builder(
        rules, seed, arguments.count, arguments.size, arguments.up_to, arguments.budget, arguments.timeout
    )
    print(printable(f"Making a course in {rules.name}, with --seed {seed}"), file=sys.stderr)
    made = builder.course(_report)
    is_outline = bool(made.units) and not (arguments.json or arguments.html)
    if not is_outline:  # which lists them itself
        for gap in gaps(made):
            complain(f"no lesson on {gap}")
    if not made.units:
        complain("no exercise was found; try another --size, or a larger --budget or --timeout")
        return NOT_SOLVED
    if short := sum(len(unit.tasks) < arguments.count for unit in made.units):
        complain(f"fewer exercises than were asked for in {counted(short, 'lesson')}; a larger --budget may find more")
    if arguments.json:
        for lesson in published(made):
            print_record(lesson.to_dict())
    if arguments.html:
        write_page(Path(arguments.html), course_page(made))
    if is_outline:
        print_outline(Page(), made)
    return ALL_WELL
