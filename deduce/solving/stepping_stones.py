"""A proof that the SAT solver finds hard may be easy by way of the cells that the step's sentence names."""

import re

from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, has
from deduce.engine.limits import Meter
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

_CELL = re.compile(r"r\d+c\d+")
_WORK_OF_A_FIRST_TRY = 300_000
_WORK_OF_A_STONE = 200_000
_MOST_STONES = 24


def can_hold(game: Game, oracle: Oracle, grounds: Grounds, sentence: str, meter: Meter) -> bool:
    """As `Oracle.allows`. The sentence only says where to look: each fact that is added is proved first."""
    with meter.part(_WORK_OF_A_FIRST_TRY) as part:
        return oracle.allows(grounds, part)
    board, model, named = game.board, game.model, set(_CELL.findall(sentence))
    variables = (
        each for each in model.answer_variables if named.issuperset(map(board.grid.name, board.cells_of(each)))
    )
    facts = [has(variable, value) for variable in variables for value in bits(model.domains[variable])]
    for fact in facts[:_MOST_STONES]:
        with meter.part(_WORK_OF_A_STONE) as part:
            if not oracle.allows(grounds + Grounds([fact]), part):
                grounds += Grounds([model.opposite(fact)])
    return oracle.allows(grounds, meter)
