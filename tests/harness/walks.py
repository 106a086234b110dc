"""A random walk through a puzzle's positions, with all that is on offer audited."""

from deduce.engine.facts import bits, has
from deduce.engine.state import OPEN, State
from deduce.engine.steps import write_all
from deduce.solving.oracle import Oracle
from harness.proofs import offers


def walk(game, audit, rng, *packages):
    """Makes marks, some by reason and some at random, until there is a clash or the grid is full.

    Only the techniques of those packages of `written` are looked for.
    """
    ladder, state = game.ladder(), State.start(game.model)
    homes = [f".written.{package}." for package in packages]
    own = {rung for rung, each in ladder.techniques if any(home in type(each).__module__ for home in homes)}
    others = sum(1 << unit for unit, rung in enumerate(ladder.rung_of) if rung not in own)
    with Oracle(game, for_proofs=True) as oracle:
        while True:
            found = offers(ladder, state, others)
            audit.findings(game, oracle, state, found, rng)
            free = [variable for variable in game.model.answer_variables if state.placed[variable] == OPEN]
            if not all(finding.conclusions for _, finding in found):
                return
            if not free:
                assert all(mechanic.check(state.placed) for mechanic in game.mechanics)
                return
            if found and rng.random() < 0.7:
                write_all(state, rng.choice(found)[1].conclusions)
            else:
                variable = rng.choice(free)
                state.write(has(variable, rng.choice(bits(state.candidates[variable]))))
