"""What the page can ask for. Each request carries the whole position, so the server keeps only caches."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from deduce.api import list_genres, list_puzzles
from deduce.author.generating import generate_one, seed_for
from deduce.author.orders import Order, read_size
from deduce.board.marks import Ink, Spot
from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.alarm import alarm
from deduce.engine.english import uncapitalised
from deduce.engine.facts import Fact
from deduce.engine.puzzle import Puzzle, PuzzleError, quoted
from deduce.engine.steps import Step
from deduce.formats.reading import Unreadable, read_puzzles
from deduce.formats.sources import Document
from deduce.output.framing import heading
from deduce.output.html.pages import handbook, shown_example, told
from deduce.output.html.walkthrough import walkthrough
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.caveats import joined
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.hint import WHOLE, Hint
from deduce.solving.mistakes import corrections, wrong_marks
from deduce.solving.searches import broken_rule
from deduce.solving.solve import Options, Solve
from deduce.teach.lessons import lesson_on, lessons
from deduce.teach.practice import Exercise, exercises
from deduce.web.table import Table
from deduce.web.targets import instructions, targets

SECONDS_TO_SOLVE = 20.0
_OPTIONS = Options(timeout=SECONDS_TO_SOLVE)

Reply = dict[str, Any]


def _one_puzzle(text: str, asked: Ruleset | None) -> Puzzle:
    """Text is only ever text here: it never names a file."""
    found = next(read_puzzles(Document(text), asked), None)
    if found is None or isinstance(found, Unreadable):
        raise found.error if found else PuzzleError("there is no puzzle in it")
    return found


@lru_cache(maxsize=16)
def _puzzle(text: str) -> Puzzle:
    return _one_puzzle(text, None)


class Asked:
    """A request's fields, checked as they are read."""

    def __init__(self, fields: Mapping[str, Any], own: Ruleset | None) -> None:
        self._fields = fields
        self.own = own
        self._table: Table | None = None

    def get(self, key: str, kind: type, default: Any = None) -> Any:
        value = self._fields.get(key, default)
        if not isinstance(value, kind):
            raise PuzzleError(f"the request needs {quoted(key)}, as {kind.__name__}")
        return value

    @property
    def table(self) -> Table:
        if self._table is None:
            self._table = Table(_puzzle(json.dumps(self.get("puzzle", dict))), _OPTIONS)
        return self._table

    def facts(self, key: str = "marks") -> list[Fact]:
        return self.table.facts([*map(str, self.get(key, list, []))])

    @property
    def game(self) -> Game:
        return self.table.game.with_marks([*self.table.game.marks, *self.facts()])

    def picture(self, scene: Scene, over: Marks | None = None, wrong: Sequence[Fact] = ()) -> list[Any]:
        notes = self.get("notes", dict, {})
        if not all(isinstance(digits, list) and all(type(d) is int for d in digits) for digits in notes.values()):
            raise PuzzleError("the notes must be lists of digits")
        marks = self.table.drawn(scene, notes, wrong) | (over or {})
        return [
            [key if isinstance(key, int) else repr(key), scene.parts([mark])] for key, mark in marks.items() if mark
        ]

    def scene(self, game: Game | None = None) -> Scene:
        return self.table.scene(game.marks if game else self.facts(), self.get("pencil", bool, False))


def catalogue(asked: Asked) -> Reply:
    own = [{"id": asked.own.id, "name": asked.own.name}] if asked.own and asked.own.written else []
    return {
        "genres": [*own, *({"id": genre.id, "name": genre.name} for genre in list_genres())],
        "own": own[0]["id"] if own else "",
        "puzzles": [{"id": p.id, "title": p.title, "genre": p.genre, "puzzle": p.to_dict()} for p in list_puzzles()],
    }


def _opened(game: Game) -> Reply:
    table = Table(game.puzzle, _OPTIONS)
    grid = game.board.grid
    return {
        "puzzle": table.game.puzzle.to_dict(),
        "marks": [game.model.spell(fact) for fact in game.marks if fact not in table.game.model.progress],
        "heading": heading(game)._asdict(),
        "svg": Scene(table.game).svg({}, "The board"),
        "size": [grid.rows, grid.columns],
        "targets": targets(table.game),
        "instructions": instructions(table.game),
        "lessons": [{"id": lesson.id, "name": lesson.name} for lesson in lessons(game.ruleset)],
    }


def open_puzzle(asked: Asked) -> Reply:
    genre = asked.get("genre", str, "")
    rules = asked.own if asked.own and asked.own.id == genre else ruleset(genre) if genre else None
    return _opened(Game(_one_puzzle(asked.get("text", str), rules)))


def new_puzzle(asked: Asked) -> Reply:
    genre = asked.get("genre", str)
    rules = asked.own if asked.own and asked.own.id == genre else ruleset(genre)
    order = Order(rules, read_size(None, rules), _OPTIONS, asked.get("grade", str))
    made = generate_one(order, seed_for(None), 1)
    if made.puzzle is None:
        raise PuzzleError(uncapitalised(made.message or "").removesuffix("."))
    return _opened(Game(Puzzle(made.id, {"title": f"A new {order}", **made.puzzle.to_dict()})))


def draw(asked: Asked) -> Reply:
    is_solved = asked.table.is_solved(asked.facts())
    return {
        "picture": asked.picture(asked.scene()),
        "isSolved": is_solved,
        "caveat": asked.table.caveat if is_solved else None,
    }


def check(asked: Asked) -> Reply:
    game = asked.game
    basis = asked.table.basis
    meter = _OPTIONS.meter()
    with alarm(meter):
        wrong = wrong_marks(game, basis, meter)
    fine = "No mistakes so far." if basis.solutions else "This puzzle has no solution."
    return {
        "picture": asked.picture(asked.scene(), wrong=wrong),
        "message": joined(corrections(game, wrong) if wrong else fine, asked.table.caveat),
    }


def _steps(asked: Asked, game: Game, steps: Sequence[Step], is_sequence: bool = True) -> list[Reply]:
    scene, found = asked.scene(game), []
    for step in steps:
        picture = asked.picture(scene, scene.showing(step.argument, step.conclusions))
        found.append({"picture": picture, "words": asdict(told(game, step))})
        if is_sequence:
            scene.sheet.write(step.conclusions)
    return found


def hint(asked: Asked) -> Reply:
    level = asked.get("level", int, WHOLE)
    given = Hint(asked.game.puzzle, _OPTIONS, level=level)
    spots: Marks = {spot: spot for spot in (Spot(cell, Ink.CITED) for cell in given.cells if not given.mistakes)}
    return {
        "picture": asked.picture(asked.scene(), spots, given.mistakes),
        "message": given.message,
        "steps": _steps(asked, given.game, given.steps),
        "erase": [*map(given.game.model.spell, given.mistakes)],
        "write": [given.game.model.spell(f) for step in given.steps if not given.mistakes for f in step.conclusions],
    }


def practise(asked: Asked) -> Reply:
    lesson = lesson_on(asked.table.game.ruleset, asked.get("technique", str))
    (exercise,) = exercises(lesson, None, 1)
    task = {"technique": lesson.id, "pencil": exercise.needs_pencil, "form": exercise.form}
    return _opened(exercise.game) | {
        "task": task | {"question": f"Find it: {lesson.name}. {lesson.idea} {lesson.spot}"}
    }


def answer(asked: Asked) -> Reply:
    exercise = Exercise(asked.game.puzzle, asked.get("technique", str))
    if broken_rule(exercise.game):
        raise PuzzleError("the position breaks a rule")
    if not exercise.instances:
        raise PuzzleError("that technique does not apply here")
    verdict = exercise.judge([*asked.facts("answer"), *exercise.read(asked.get("typed", str, ""))])
    steps, message = [verdict.step] if verdict.step else [], verdict.message
    if not verdict.is_right:
        which = "last step" if steps else "step"
        message += f" The {which} below is one that was to be found."
        steps.append(exercise.step)
    return {"message": message, "steps": _steps(asked, exercise.game, steps, is_sequence=False)}


ACTIONS: dict[str, Callable[[Asked], Reply]] = {
    "catalogue": catalogue,
    "open": open_puzzle,
    "new": new_puzzle,
    "draw": draw,
    "check": check,
    "hint": hint,
    "practise": practise,
    "answer": answer,
    "walkthrough": lambda asked: {"html": walkthrough(Solve(asked.table.game.puzzle, _OPTIONS))},
    "example": lambda asked: {"example": shown_example(asked.table.game.ruleset)},
    "handbook": lambda asked: {"html": handbook(rules := asked.table.game.ruleset, lessons(rules))},
}
