"""Things to read: a write-up, lessons and a solved example."""

from deduce.output.html.pages import handbook
from deduce.output.html.parts import shown_example
from deduce.output.html.walkthrough import walkthrough
from deduce.solving.solve import Solve
from deduce.teach.lessons import lessons
from deduce.web.asking import OPTIONS, Asked, Reply


def write_up(asked: Asked) -> Reply:
    return {"html": walkthrough(Solve(asked.game.puzzle, OPTIONS))}


def lessons_page(asked: Asked) -> Reply:
    return {"html": handbook(asked.rules, lessons(asked.rules))}


def example(asked: Asked) -> Reply:
    return {"example": shown_example(asked.rules)}
