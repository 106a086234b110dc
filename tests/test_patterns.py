"""Each pattern, in every place on a small grid."""

import random
from itertools import product

import pytest
from harness.patterns import PATTERNS
from harness.proofs import Audit, offers
from harness.samples import puzzle_of

from deduce.engine.facts import has
from deduce.engine.state import State
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

SIDE = 6


@pytest.mark.parametrize(("genre", "technique", "clues", "floor"), PATTERNS, ids=lambda value: str(value)[:24])
def test_a_pattern_holds_wherever_it_is_found(genre, technique, clues, floor):
    audit = Audit(enough=1000)
    for top, left in product(range(SIDE), repeat=2):
        places = {(top + row, left + column): token for (row, column), token in clues.items()}
        if not all(0 <= at < SIDE for place in places for at in place):
            continue
        game = Game(puzzle_of(genre, (SIDE, SIDE), {SIDE * r + c: token for (r, c), token in places.items()}))
        state, ladder = State.start(game.model), game.ladder(only=[technique])
        if floor:
            state.write(has(game.board.walls().between(SIDE * top + left, SIDE * (top + 1) + left), 1))
        if offers(ladder, state):
            with Oracle(game, for_proofs=True) as oracle:
                audit.position(game, ladder, oracle, state, random.Random(0))
    assert not audit.faults, audit.faults[0]
    assert audit.proved[technique]
