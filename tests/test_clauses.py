"""The oracle finds just the grids that trying every filling does. SOUNDNESS_SEEDS=20 makes it a soak."""

import random
from itertools import product

import pytest
from harness import soak
from harness.expressions import LAYERS, Writer

import deduce
from deduce.engine.argument import Grounds
from deduce.engine.facts import bits, has
from deduce.engine.limits import Meter
from deduce.engine.rules import rule_of_clue
from deduce.language.clauses import expressions, groups
from deduce.language.clauses.gates import Gates
from deduce.language.clauses.numbers import Arithmetic
from deduce.language.interpreter import Interpreter
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.sharing import solutions_from

MOST_FILLINGS = 64
READER = {"say": "Anything goes.", "each": "number", "must": "size(region) > 0 or dot"}
# Each rule is its `each`, its `must`, and perhaps its `if`.
RULE_SETS = {
    "two sets cannot cross": [(None, "connected(red)"), (None, "connected(white)")],
    "groups reach the frame": [("group(red)", "any(edge, cells)"), (None, "connected(white)")],
    "islands share the grid out": [
        ("number", "white and size(group(white)) == number"),
        ("group(white)", "count(number, cells) == 1"),
    ],
    "islands with a ceiling": [("number", "number >= size(group(white))"), ("group(white)", "any(number, cells)")],
    "a sum": [("group(white)", "size(cells) >= sum(number, cells)")],
    "a condition": [("group(red)", "count(edge, cells) == count(not edge, cells)", "size(cells) > 2")],
    "both ends": [("group(red)", "tail.row_number - head.row_number < count(edge, rest) + 1")],
    "the last cell": [("group(white)", "tail.edge or nth(2, column_number, cells) == 3")],
    "shapes": [("region", "count(red, cells) == 3 and connected(red, cells)")],
}


def written(each, must, condition=None):
    rule = {"say": "It holds.", "each": each, "if": condition, "must": must}
    return {key: value for key, value in rule.items() if value}


def game_of(rng, layer, rules):
    rows, columns = rng.choice([(3, 4), (4, 4), (2, 7)])

    def tokens(options):
        return [[rng.choice(options) for _ in range(columns)] for _ in range(rows)]

    ruleset = layer | {"symbols": {"dot": "o", "wall": "#"}, "holes": "wall", "values": {"quota": 2}}
    puzzle = {"grid": tokens("." * 20 + "o#"), "marks": tokens("." * 24 + "1235?"), "regions": tokens("aab")}
    return Game(deduce.load({"ruleset": ruleset | {"rules": [*rules, READER]}, **puzzle}))


def fillings_near(model, values, rng):
    """Some facts of this grid, and every grid that has them."""
    options, count = [[value] for value in values], 1
    for variable in rng.sample(range(len(values)), len(values)):
        if count * model.domains[variable].bit_count() <= MOST_FILLINGS:
            options[variable] = bits(model.domains[variable])
            count *= len(options[variable])
    return [has(variable, each[0]) for variable, each in enumerate(options) if len(each) == 1], product(*options)


def every_solution(oracle, model, facts):
    found = []
    while (values := oracle.example(facts, model.clues, Meter())) is not None:
        found.append(tuple(values))
        oracle.add([-oracle.literal(variable, value) for variable, value in enumerate(values)])
    return sorted(found)


def assert_agrees(game, rng):
    model, rules = game.model, game.mechanics[-1]
    subjects = [subject for each in rules.subjects.values() for subject in each]
    with Oracle(game, for_proofs=True) as oracle:
        values = [rng.choice(bits(domain)) for domain in model.domains]
        for cited in ([subject for subject in subjects if rng.random() < 0.7], subjects):
            names = [*(subject.name for subject in cited), *map(rule_of_clue, model.clues)]
            # Few random grids obey the rules, so it looks near one that does.
            with Meter().part(300_000) as part:
                if oracle.allows(Grounds([], model.clues, names), part):
                    values = [
                        next(value for value in bits(domain) if oracle.is_true(oracle.literal(variable, value)))
                        for variable, domain in enumerate(model.domains)
                    ]
            facts, fillings = fillings_near(model, values, rng)
            solutions = []
            for filling in fillings:
                holds = all(map(Interpreter(rules.printed, rules.layers.filling(filling)).holds, cited))
                whole = Grounds([has(*each) for each in enumerate(filling)], model.clues, names)
                assert oracle.allows(whole, Meter()) == holds, game.puzzle.to_dict()
                if holds:
                    solutions.append(filling)
    with Oracle(game, settled=facts) as oracle:
        assert every_solution(oracle, model, facts) == solutions, game.puzzle.to_dict()


def vary_thresholds(monkeypatch, rng):
    """So that small grids get the clauses of large ones too."""
    monkeypatch.setattr(expressions, "_MOST_STEPS_STATED", rng.choice([0, 9]))
    monkeypatch.setattr(groups, "_CELLS_PER_TRY", rng.choice([3, 100]))
    monkeypatch.setattr(groups, "_LEAST_RADIUS", rng.choice([1, 4]))


@pytest.mark.parametrize("name", RULE_SETS)
def test_rules_with_corollaries_or_groups(name, monkeypatch):
    for seed in range(len(soak.SEEDS) * (2 if soak.IS_SOAK else 1)):
        rng = random.Random(f"{name} {seed}")
        vary_thresholds(monkeypatch, rng)
        assert_agrees(game_of(rng, LAYERS["shading"], [written(*rule) for rule in RULE_SETS[name]]), rng)


@pytest.mark.parametrize("layer", ["states", "shading", "digits", "both"])
def test_random_rules_about_groups(layer, monkeypatch):
    for seed in range(len(soak.SEEDS) * (5 if soak.IS_SOAK else 1)):
        rng = random.Random(f"{layer} {seed}")
        vary_thresholds(monkeypatch, rng)
        writer = Writer(rng, layer)
        word, comparison = rng.choice(writer.tests), rng.choice(["==", "!=", "<", "<=", ">", ">="])
        measure = rng.choice(["size(cells)", f"count({writer.test(0, True)}, rest)", "sum(distance, cells)"])
        rules = [
            written(f"group({word})", f"{measure} {comparison} {writer.value(1, False, False)}"),
            written(f"group({word})", writer.test(1, False), writer.test(1, False)),
            written(
                "edge",
                f"size(group({word}, {writer.scope(0, True, False)})) {comparison} {writer.value(0, True, False)}",
            ),
        ]
        larger = {"digits": rng.choice([3, 7])} if "digits" in LAYERS[layer] else {}
        assert_agrees(game_of(rng, LAYERS[layer] | larger, rng.sample(rules, rng.choice([1, 1, 2]))), rng)


@pytest.mark.parametrize("ceiling", range(-1, 10))
def test_a_sum_reaches_its_ceiling_even_if_that_is_below_its_least_value(ceiling):
    with Oracle(game_of(random.Random(0), LAYERS["shading"], [])) as oracle:
        arithmetic = Arithmetic(Gates(oracle))
        highs = [oracle.fresh() for _ in range(4)]
        total = arithmetic.whole([arithmetic.one_of({1: -high, 2: high}) for high in highs], ceiling)
        for signs in product((1, -1), repeat=4):
            chosen = [sign * high for sign, high in zip(signs, highs, strict=True)]
            falls_short = -total.at_least(min(4 + signs.count(1), ceiling))
            assert oracle.example([], [], Meter(), [*chosen, falls_short]) is None


def test_a_count_of_solutions_does_not_lean_on_a_step_that_is_refuted():
    ruleset = LAYERS["shading"] | {"rules": [written("row", "count(red, cells) == 1")]}
    record = deduce.solve(deduce.load({"ruleset": ruleset, "size": [2, 2]})).to_dict()
    assert record["status"] == "multiple-solutions"
    wrong = {"premises": [], "clues": [], "rules": [], "conclusions": ["cell:r1c1=red", "cell:r1c2=red"]}
    verdict = deduce.verify(record | {"steps": [wrong], "status": "no-solution"})
    assert verdict.refuted == 2


def test_settled_lines_of_a_loop_leave_its_solutions():
    ruleset = LAYERS["links"] | {"rules": [written("edge", "visited")]}
    game = Game(deduce.load({"ruleset": ruleset, "size": [2, 3]}))
    [solution] = solutions_from(game, [], Meter())
    assert solutions_from(game, [has(*each) for each in enumerate(solution)], Meter()) == [solution]


def test_settled_facts_that_leave_a_cell_no_digit_leave_no_solution():
    ruleset = {"digits": 2, "rules": [written("row", "sum(digit, cells) == 3")]}
    game = Game(deduce.load({"ruleset": ruleset, "size": [2, 2]}))
    assert solutions_from(game, [has(0, 1), has(0, 2)], Meter()) == []
