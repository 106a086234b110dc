"""Centres are never switched off, so SAT proves a step on a one-solution board from any citations. This asks more."""

import pytest

import deduce
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.explain.slicing import explain
from deduce.solving.solve import Options, Solve


@pytest.mark.parametrize("puzzle", deduce.list_puzzles("galaxies"), ids=lambda puzzle: puzzle.id)
def test_each_step_is_found_again_on_a_board_with_only_its_citations(puzzle):
    solve = Solve(puzzle, Options())
    model, ladder = solve.game.model, solve.game.ladder()
    steps = [entry.step for entry in explain(model, solve.log).entries if entry.step.rung.id != "what-if"]
    for step in steps:
        state = State.start(model, ladder.wakes)
        write_all(state, step.argument.premises)
        state.dirty = ladder.everything
        found = {fact for _, finding in ladder.scan(state, ladder.everything, Meter()) for fact in finding.conclusions}
        assert found.issuperset(step.conclusions), step.rung.id
    assert len(steps) > 10
