"""Positions in which to find a technique, and verdicts on the answers."""

from collections.abc import Sequence

from deduce.engine.facts import Fact, bits, is_placement, variable_of
from deduce.engine.puzzle import PuzzleError
from deduce.engine.state import OPEN, State
from deduce.rulebook.game import Game
from deduce.solving.searches import broken_rule
from deduce.teach.lessons import lesson_on, lessons
from deduce.teach.practice import Exercise, key_of, next_exercise
from deduce.web.asking import OPTIONS, Asked, Reply
from deduce.web.opened import opened
from deduce.web.slides import Slides
from deduce.web.table import Table


def _slides(table: Table, exercise: Exercise) -> Slides:
    scene = table.scene(exercise.game.marks, exercise.needs_pencil)
    return Slides(table.game, scene, scene.plain())


def marking_of(game: Game, needs_pencil: bool) -> Reply:
    """Digits that are ruled out are shown by notes. Every open cell has them, if the technique reads them."""
    state = State.start(game.model)
    cells = {variable: layer for layer in game.board.layers if layer.takes_notes for variable in layer.variables}
    struck = [fact for fact in game.marks if variable_of(fact) in cells and not is_placement(fact)]
    noted = [*cells] if needs_pencil else [*map(variable_of, struck)]
    still_open = [variable for variable in noted if state.placed[variable] == OPEN]
    return {
        "marks": [game.model.spell(fact) for fact in game.marks if fact not in struck],
        "notes": {cells[each].place(each): [*bits(state.candidates[each])] for each in still_open},
        "corners": {},
    }


def techniques(asked: Asked) -> Reply:
    rules = asked.rules
    listed = [{"id": lesson.id, "name": lesson.name, "idea": lesson.idea} for lesson in lessons(rules)]
    return {"genre": rules.name, "lessons": listed}


def practise(asked: Asked) -> Reply:
    """`seen` has the keys of the exercises that the learner has had, in order."""
    lesson = lesson_on(asked.rules, asked.get("technique", str))
    exercise = next_exercise(lesson, [key for key in asked.get("seen", list, []) if isinstance(key, int)])
    shown = _slides(Table(exercise.game.puzzle, OPTIONS), exercise)
    shown.tell([exercise.step])
    return {
        "key": key_of(exercise.game.puzzle),
        "opened": opened(exercise.game),
        "lesson": {"id": lesson.id, "name": lesson.name, "idea": lesson.idea, "spot": lesson.spot},
        "start": marking_of(exercise.game, exercise.needs_pencil),
        "form": exercise.form,
        "shown": shown.reply(),
    }


def _is_on_a_filled_cell(exercise: Exercise, facts: Sequence[Fact]) -> bool:
    state, board = State.start(exercise.game.model), exercise.game.board
    return any(board.layer_of(each).takes_notes and state.placed[each] != OPEN for each in map(variable_of, facts))


def answer(asked: Asked) -> Reply:
    """`marks` are the exercise's own. The learner's are in `answer`, or are `typed`."""
    exercise = Exercise(asked.position, asked.get("technique", str))
    if broken_rule(exercise.game):
        raise PuzzleError("the position breaks a rule")
    if not exercise.instances:
        raise PuzzleError("that technique does not apply here")
    facts = [*asked.facts("answer"), *exercise.read(asked.get("typed", str, ""))]
    verdict = exercise.judge(facts)
    is_filled = not verdict.is_right and _is_on_a_filled_cell(exercise, facts)
    message = "That cell is filled already." if is_filled else verdict.message
    slides = _slides(asked.table, exercise)
    if not verdict.is_right:
        slides.say(message, {})
    slides.tell([verdict.step] if verdict.step else [], opening=message if verdict.is_right else "")
    return slides.reply() | {"isRight": verdict.is_right}
