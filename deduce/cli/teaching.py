"""`deduce learn` and `deduce practice`."""

import json
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from rich.text import Text

from deduce.cli.files import write_page
from deduce.cli.listing import print_list
from deduce.drawing.sheet import Sheet
from deduce.engine.english import counted
from deduce.engine.puzzle import PuzzleError
from deduce.formats.rulefiles import asked_for
from deduce.output.hints import print_steps
from deduce.output.html.pages import handbook, worksheet
from deduce.output.lessons import print_lesson, print_syllabus
from deduce.output.page import Page
from deduce.results import FORMAT
from deduce.solving.publishing import publish
from deduce.teach.lessons import Lesson, Position, lesson_on, lessons
from deduce.teach.practice import Exercise, Verdict, exercises

_ON_A_WORKSHEET = 6


def _record(position: Position | None, every: bool) -> dict[str, object]:
    if position is None:
        return {}
    steps = position.instances if every else [position.step]
    return {"puzzle": position.game.puzzle.to_dict(), "steps": [publish(position.game, s).to_dict() for s in steps]}


def learn(arguments: Namespace) -> None:
    genre, technique = arguments.genre, arguments.technique
    if arguments.rules and not technique:
        genre, technique = None, genre  # the rule set stands for the genre
        with suppress(PuzzleError):
            genre, technique = asked_for(technique, arguments.rules) and technique, None
    rules = asked_for(genre, arguments.rules)
    if rules is None:
        if arguments.html:
            raise PuzzleError("name the genre whose handbook is wanted")
        print_list("genres", None, arguments.json)
        return
    chosen = [lesson_on(rules, technique)] if technique else lessons(rules)
    if arguments.html:
        write_page(Path(arguments.html), handbook(rules, chosen))
    elif arguments.json:
        for lesson in chosen:
            words = {key: value for key, value in vars(lesson).items() if key != "rules"}
            example = _record(lesson.example(may_generate=True), False)
            print(json.dumps({"format": FORMAT, "genre": rules.id, **words, **example}))
    elif technique:
        print_lesson(Page(), chosen[0])
    else:
        print_syllabus(Page(), rules, chosen)


def practise(arguments: Namespace) -> None:
    rules = asked_for(arguments.genre, arguments.rules)
    if rules is None:
        raise PuzzleError("name a genre and a technique, as in: deduce practice sudoku x-wing")
    lesson = lesson_on(rules, arguments.technique)
    count = (_ON_A_WORKSHEET if arguments.html else 1) if arguments.count is None else arguments.count
    found = exercises(lesson, arguments.seed, count)
    if len(found) < count:
        print(f"deduce: found only {counted(len(found), 'position')} with {lesson.name}", file=sys.stderr)
    if arguments.html:
        write_page(Path(arguments.html), worksheet(rules, lesson, found))
    elif arguments.json:
        for number, exercise in enumerate(found, 1):
            print(json.dumps({"format": FORMAT, "id": f"{lesson.id}#{number}", **_record(exercise, True)}))
    else:
        page = Page()
        right = sum(_ask(page, lesson, exercise) for exercise in found)
        if len(found) > 1:
            page.paragraph(f"You found {right} of {len(found)}.")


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
