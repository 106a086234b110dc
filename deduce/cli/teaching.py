"""`deduce learn` and `deduce practice`."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from rich.text import Text

from deduce.cli.files import guard_page, write_page
from deduce.cli.listing import print_list
from deduce.cli.outcomes import ALL_WELL, complain
from deduce.cli.output import print_record
from deduce.drawing.sheet import Sheet
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError
from deduce.engine.steps import Step
from deduce.formats.rulefiles import asked_for
from deduce.output.hints import print_steps
from deduce.output.html.pages import handbook, worksheet
from deduce.output.lessons import print_lesson, print_syllabus
from deduce.output.page import Page
from deduce.results import FORMAT
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.publishing import publish
from deduce.teach.lessons import Lesson, lesson_on, lessons
from deduce.teach.practice import Exercise, Verdict, exercises

_ON_A_WORKSHEET = 6


def _record(game: Game, steps: Sequence[Step]) -> dict[str, object]:
    return {"puzzle": game.puzzle.to_dict(), "steps": [publish(game, step).to_dict() for step in steps]}


def _lesson_record(lesson: Lesson) -> dict[str, object]:
    words = {key: value for key, value in vars(lesson).items() if key != "rules"}
    example = lesson.example(may_generate=True)
    worked = _record(example.game, [example.step]) if example else {}
    return {"format": FORMAT, "genre": lesson.rules.id, **words, **worked}


def _genre_and_technique(arguments: Namespace) -> tuple[str | None, str | None]:
    """With --rules, a lone word is a technique, unless it is the rule set's own genre."""
    if arguments.technique or not arguments.rules:
        return arguments.genre, arguments.technique
    try:
        asked_for(arguments.genre, arguments.rules)
    except PuzzleError:
        return None, arguments.genre
    return arguments.genre, None


def learn(arguments: Namespace) -> int:
    genre, technique = _genre_and_technique(arguments)
    rules = asked_for(genre, arguments.rules)
    if rules is None:
        if arguments.html:
            raise PuzzleError("name the genre whose handbook is wanted")
        print_list("genres", None, arguments.json)
        return ALL_WELL
    guard_page(arguments.html)
    chosen = [lesson_on(rules, technique)] if technique else lessons(rules)
    if arguments.html:
        write_page(Path(arguments.html), handbook(rules, chosen))
    if arguments.json:
        for lesson in chosen:
            print_record(_lesson_record(lesson))
    elif not arguments.html:
        if technique:
            print_lesson(Page(), chosen[0])
        else:
            print_syllabus(Page(), rules, chosen)
    return ALL_WELL


def practise(arguments: Namespace, rules: Ruleset | None) -> int:
    if rules is None:
        raise PuzzleError("name a genre and a technique, as in: deduce practice sudoku x-wing")
    lesson = lesson_on(rules, arguments.technique)
    guard_page(arguments.html)
    usual_count = _ON_A_WORKSHEET if arguments.html else 1
    count = usual_count if arguments.count is None else arguments.count
    found = exercises(lesson, arguments.seed, count)
    if len(found) < count:
        complain(f"found only {counted(len(found), 'position')} with {lesson.name}")
    if borrowed := sum(exercise.game.ruleset.id != rules.id for exercise in found):
        complain(f"took {counted(borrowed, 'position')} from another genre, since too few were found in {rules.name}")
    if arguments.html:
        write_page(Path(arguments.html), worksheet(rules, lesson, found))
    if arguments.json:
        for number, exercise in enumerate(found, 1):
            position = _record(exercise.game, exercise.instances)
            print_record({"format": FORMAT, "id": f"{lesson.id}#{number}", **position})
    elif not arguments.html:
        page = Page()
        right = sum(_ask(page, lesson, exercise) for exercise in found)
        if len(found) > 1:
            page.paragraph(f"You found {right} of {len(found)}.")
    return ALL_WELL


def _ask(page: Page, lesson: Lesson, exercise: Exercise) -> bool:
    game = exercise.game
    page.paragraph(Text.assemble((f"Find it: {lesson.name}. ", "bold"), lesson.idea))
    if game.ruleset.id != lesson.rules.id:
        page.paragraph(f"This position is from {game.ruleset.name}.")
    page.board(Sheet(game, exercise.needs_pencil).plain())
    page.paragraph(f"Type a mark that follows, or nothing to see the answer. {exercise.form}.")
    verdict = None
    while verdict is None:
        try:
            facts = exercise.read(input("> "))
            verdict = exercise.judge(facts) if facts else Verdict(False, "")
        except EOFError:
            verdict = Verdict(False, "")
        except PuzzleError as error:
            page.paragraph(f"{error.cause}. Try again.")
    page.paragraph(Text(verdict.message, "bold"))
    print_steps(page, Sheet(game), [verdict.step] if verdict.step else [])
    if not verdict.is_right:
        page.paragraph(Text("Here is one:", "bold"))
        print_steps(page, Sheet(game), [exercise.step])
    return verdict.is_right
