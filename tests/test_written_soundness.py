"""Every rule set in the rule language is held to these. SOUNDNESS_SEEDS=10 makes it a soak."""

import random

import pytest
from harness.chapters import chapter_faults
from harness.expressions import LAYERS, random_puzzle
from harness.proofs import Audit, offers
from harness.samples import STATED, log_of, positions, worked_positions
from harness.soak import EVERY_OTHER, IS_SOAK, SEEDS
from harness.written import RULE_SETS, written_samples

import deduce
from deduce.engine.facts import bits, has, value_of, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

PROOFS = 40 * len(SEEDS) if IS_SOAK else 3


def solve_faults(sample):
    solve = deduce.solve(sample.puzzle)
    if solve.answer != Game(sample.puzzle).answer(sample.solutions[0]):
        yield f"the wrong answer: {solve.message}"
    yield from chapter_faults(solve)
    yield from deduce.verify(solve).problems


def finished_grid_faults(game, ladder, solution, rng):
    """The clash detectors must reject just those grids that the interpreter does."""
    model = game.model
    given = {variable_of(fact): value_of(fact) for fact in model.givens}
    free = [variable for variable in model.answer_variables if variable not in given]
    for changes in (0, 1, 1, 1, 2, 2, 4):
        values = solution.copy()
        for variable in rng.sample(free, min(changes, len(free))):
            values[variable] = rng.choice(bits(model.domains[variable]))
        state = State.start(model)
        write_all(state, [has(variable, values[variable]) for variable in free])
        if game.check(values) == bool(offers(ladder, state)):
            yield f"the detectors misjudge {values}"


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_rule_set_is_solved_soundly(name):
    audit, rng, faults = Audit(PROOFS), random.Random(name), []
    for sample in written_samples(name):
        game = Game(sample.puzzle)
        ladder = game.ladder()
        faults += [*solve_faults(sample), *finished_grid_faults(game, ladder, sample.origin, rng)]
        with Oracle(game, for_proofs=True) as oracle:
            for state in positions(sample, game, rng):
                audit.position(game, ladder, oracle, state, rng)
    assert not faults
    assert not audit.faults, "\n".join(audit.faults[:5])
    assert +audit.proved


@pytest.mark.parametrize("name", RULE_SETS[EVERY_OTHER])
def test_dirty_sets_give_the_log_of_a_full_rescan(name):
    for sample in written_samples(name):
        assert log_of(sample, Game(sample.puzzle), rescan=False) == log_of(sample, Game(sample.puzzle), rescan=True)


@pytest.mark.parametrize("genre", STATED)
def test_every_worked_position_is_proved(genre):
    audit, rng = Audit(PROOFS), random.Random(genre)
    worked = [(technique, puzzle) for technique, puzzle in worked_positions(genre) if technique != WHAT_IF]
    for technique, puzzle in worked:
        game = Game(puzzle)
        state = State.start(game.model)
        with Oracle(game, for_proofs=True) as oracle:
            audit.findings(game, oracle, state, offers(game.ladder(only=[technique]), state)[:3], rng)
    assert not audit.faults, "\n".join(audit.faults[:5])
    assert {technique for technique, _ in worked} <= {id.rpartition("/")[2] for id in +audit.proved}


@pytest.mark.parametrize("layer", LAYERS)
def test_steps_from_random_rules_are_proved(layer):
    audit = Audit(PROOFS * 10)
    for seed in range(15 * len(SEEDS)):
        rng = random.Random(f"steps {layer} {seed}")
        game = Game(random_puzzle(rng, layer))
        ladder, state = game.ladder(), State.start(game.model)
        with Oracle(game, for_proofs=True) as oracle:
            for variable in rng.sample(game.model.answer_variables, len(game.model.answer_variables)):
                found = offers(ladder, state)
                audit.findings(game, oracle, state, found, rng)
                if any(not finding.conclusions for _, finding in found):
                    break
                if state.placed[variable] == OPEN:
                    state.write(has(variable, rng.choice(bits(state.candidates[variable]))))
    assert not audit.faults, "\n".join(audit.faults[:5])
    assert len(+audit.proved) > 1
