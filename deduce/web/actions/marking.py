"""A player's marks: how they look, and whether they are right."""

from deduce.engine.alarm import alarm
from deduce.rulebook.caveats import joined
from deduce.solving.mistakes import corrections, wrong_marks
from deduce.web.asking import OPTIONS, Asked, Reply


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
    meter = OPTIONS.meter()
    with alarm(meter):
        wrong = wrong_marks(game, basis, meter)
    fine = "No mistakes so far." if basis.solutions else "This puzzle has no solution."
    return {
        "picture": asked.picture(asked.scene(), wrong),
        "message": joined(corrections(game, wrong) if wrong else fine, asked.table.caveat),
    }
