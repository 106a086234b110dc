"""Random expressions, against the plain interpreter. SOUNDNESS_SEEDS=50 makes it a soak."""

import random

import pytest
from harness import soak
from harness.expressions import LAYERS, random_puzzle

from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, has
from deduce.engine.limits import Meter
from deduce.engine.rules import rule_of_clue
from deduce.language.interpreter import Interpreter
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

SEEDS = range(20 * len(soak.SEEDS))


def disagreements(game, rng):
    rules, model = game.mechanics[-1], game.model
    rule = rules.statement.rules[0]
    with Oracle(game, for_proofs=True) as oracle:
        for _ in range(6):
            values = [rng.choice(bits(domain)) for domain in model.domains]
            facts = [has(variable, value) for variable, value in enumerate(values)]
            exact = [1 << value for value in values]
            loose = [
                mask | domain & rng.choice([0, 0, 5, -1]) for mask, domain in zip(exact, model.domains, strict=True)
            ]
            interpreter = Interpreter(rules.printed, rules.layers.filling(values))
            for subject in rules.subjects[rule]:
                holds = interpreter.holds(subject)
                cited = Grounds(facts, model.clues, [subject.name, *map(rule_of_clue, model.clues)])
                if oracle.allows(cited, Meter()) != holds:
                    yield f"the clauses of {subject.name}, on {values}"
                tests = [demand.whole for demand in rules.demands_of(rule) if demand.subject.name == subject.name]
                verdicts = [test.truth(exact) for test in tests]
                if None in verdicts or all(verdicts) != holds:
                    yield f"the terms of {subject.name}, on {values}"
                if any(test.truth(loose) not in (None, test.truth(exact)) for test in tests):
                    yield f"the terms of {subject.name}, on {values} within {loose}"


@pytest.mark.parametrize("layer", LAYERS)
def test_the_interpreter_the_clauses_and_the_terms_agree(layer):
    for seed in SEEDS:
        rng = random.Random(f"{layer} {seed}")
        puzzle = random_puzzle(rng, layer)
        assert not [*disagreements(Game(puzzle), rng)], (seed, puzzle.to_dict()["ruleset"]["rules"][0])
