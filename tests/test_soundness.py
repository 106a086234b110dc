"""Every genre in `rules/` is held to these. SOUNDNESS_SEEDS=50 makes it a soak."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest
from harness.chapters import chapter_faults
from harness.patterns import PATTERNS
from harness.proofs import Audit, offers
from harness.samples import ASSEMBLED, BUDGET, MIXES, SLOW, bundled, log_of, positions, samples, worked_positions
from harness.soak import EVERY_OTHER, FEWER_SEEDS, IS_SOAK, SEEDS

import deduce
from deduce.engine.argument import Argument, Grounds
from deduce.engine.facts import bits, has, value_of, variable_of
from deduce.engine.ladder import CLASH, WHAT_IF
from deduce.engine.limits import Meter
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.engine.technique import Finding, Technique
from deduce.mechanics import technique_ids
from deduce.rulebook.catalogue import genre_ids, ruleset
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

PROOFS_PER_SEED = 40 if IS_SOAK else 15
# Seeds to spare, for a genre whose first samples are all solvable, or none unique.
SPARE_SEEDS = 3
# Outside a soak a mix gets its smaller samples only, since its techniques are also proved in their own genres.
MIX_SAMPLES = None if IS_SOAK else 8
every_mix = pytest.mark.parametrize("genre", MIXES)
every_genre = pytest.mark.parametrize(
    # One worker takes all of a genre's tests, so that its samples are made once.
    "genre",
    [pytest.param(genre, marks=pytest.mark.xdist_group(genre)) for genre in ASSEMBLED],
)


def seeds_for(genre):
    if genre in MIXES:
        return FEWER_SEEDS
    seeds = FEWER_SEEDS if genre in SLOW else SEEDS
    for _ in range(SPARE_SEEDS):
        if solution_counts(genre, seeds) != {0, 1, 2}:
            seeds = range(len(seeds) + 1)
    return seeds


def solution_counts(genre, seeds):
    return {len(sample.solutions) for sample in samples(genre, seeds)}


def new_audit(genre):
    return Audit(enough=PROOFS_PER_SEED * len(seeds_for(genre)))


def audit_sample(audit, sample, rng, spoil=None, until=lambda: False):
    game = game_of(sample, spoil)
    ladder = game.ladder()
    with Oracle(game, for_proofs=True) as oracle:
        for state in positions(sample, game, rng):
            audit.position(game, ladder, oracle, state, rng)
            if until():
                return


def untried(genre, audit):
    """The techniques that this genre must prove, and has not yet."""
    owed = {CLASH.id, *(entry.rung.id for entry in ruleset(genre).ladder)}
    owed -= {technique for other, technique, *_ in PATTERNS if other == genre}
    if genre != "sudoku":
        owed -= {entry.rung.id for entry in ruleset("sudoku").ladder}
    owed |= {technique for technique, _ in worked_positions(genre)} - {WHAT_IF}
    return owed - set(+audit.proved)


def game_of(sample, spoil=None):
    """`spoil` wraps each technique."""
    game = Game(sample.puzzle)
    if spoil:

        def spoiled(entry):
            return replace(entry, spec=replace(entry.spec, make=lambda *a, **k: spoil(entry.spec.make(*a, **k))))

        game.ruleset = replace(game.ruleset, ladder=tuple(map(spoiled, game.ruleset.ladder)))
    return game


@every_genre
def test_samples_have_one_several_and_no_solutions(genre):
    assert solution_counts(genre, seeds_for(genre)) == {0, 1, 2}


@every_genre
def test_every_step_on_offer_is_proved_from_its_citations(genre):
    audit, rng = new_audit(genre), random.Random(genre)
    for technique, puzzle in worked_positions(genre):
        game = Game(puzzle)
        state = State.start(game.model)
        with Oracle(game, for_proofs=True) as oracle:
            audit.findings(game, oracle, state, offers(game.ladder(only=[technique]), state)[:3], rng)
    for sample in samples(genre, seeds_for(genre)):
        audit_sample(audit, sample, rng)
    # The bundled puzzles are large, and test_bundled.py proves the steps that their solves take.
    if IS_SOAK or untried(genre, audit):
        for sample in bundled(genre):
            audit_sample(audit, sample, rng)
            if not IS_SOAK and not untried(genre, audit):
                break
    assert not audit.faults, "\n".join(audit.faults[:5])
    assert not untried(genre, audit), "no sample calls for these, so they are not tested"


@every_genre
def test_whole_solves_reach_the_right_outcome_and_verify(genre):
    for sample in samples(genre, seeds_for(genre)):
        solve = deduce.solve(sample.puzzle, budget=BUDGET * (1 if not sample.solutions else 50))
        assert solve.status == ("no-solution", "solved", "multiple-solutions")[len(sample.solutions)]
        if solve.status == "solved":
            assert solve.answer == Game(sample.puzzle).answer(sample.solutions[0])
        assert not list(chapter_faults(solve))
        proof = deduce.verify(solve)
        assert (proof.proved, proof.problems) == (len(solve.steps), ())


@every_genre
def test_check_clauses_and_clash_detectors_agree_on_finished_grids(genre):
    rng, verdicts, origins = random.Random(genre), set(), defaultdict(list)
    for sample in samples(genre, seeds_for(genre)):
        origins[tuple(Game(sample.puzzle).model.domains)].append(sample.origin)
    for sample in samples(genre, seeds_for(genre)):
        game = Game(sample.puzzle)
        model, ladder = game.model, game.ladder(only=())
        grids = [sample.origin, *sample.solutions, *_grids_that_pass_the_first_clauses(game, rng)]
        grids += origins[tuple(model.domains)][::6]
        answers = model.answer_variables
        for changes in (1, 1, 2, 4, len(answers)):
            grids.append(values := sample.origin.copy())
            for variable in rng.sample(answers, min(changes, len(answers))):
                values[variable] = rng.choice(bits(model.domains[variable]))
        with Oracle(game) as oracle:
            for values in grids:
                facts = [has(variable, values[variable]) for variable in answers]
                verdicts.add(verdict := game.check(values))
                assert verdict == (oracle.example([*facts, *model.givens], model.clues, Meter()) is not None)
                if all(values[variable_of(given)] == value_of(given) for given in model.givens):
                    state = State.start(model)
                    write_all(state, facts)
                    assert verdict == (not offers(ladder, state))
    assert verdicts == {True, False}


@every_genre
def test_with_every_rule_off_any_answer_will_do(genre):
    """So no rule is stated without a switch, and no step can lean on one that it does not cite."""
    rng = random.Random(genre)
    for sample in samples(genre, seeds_for(genre)):
        model = (game := Game(sample.puzzle)).model
        with Oracle(game, for_proofs=True) as oracle:
            for pick in (min, max, rng.choice, rng.choice):
                filled = [has(variable, pick(bits(model.domains[variable]))) for variable in model.answer_variables]
                assert oracle.allows(Grounds(filled, model.clues), Meter())


@every_mix
def test_a_users_mix_of_mechanics_is_sound_too(genre):
    audit, rng = new_audit(genre), random.Random(genre)
    chosen = samples(genre, seeds_for(genre))[:MIX_SAMPLES][EVERY_OTHER]
    for sample in chosen:
        audit_sample(audit, sample, rng)
    assert not audit.faults, "\n".join(audit.faults[:5])
    assert len(+audit.proved) > 2, "too few techniques were exercised"
    for sample in chosen:
        solve = deduce.solve(sample.puzzle, budget=BUDGET * (1 if not sample.solutions else 50))
        assert solve.status == ("no-solution", "solved", "multiple-solutions")[len(sample.solutions)]
        assert not deduce.verify(solve).problems


def _grids_that_pass_the_first_clauses(game, rng):
    """Near misses, such as two loops, which only the rules that are added lazily reject."""
    unrefined = Game(game.puzzle)
    for mechanic in unrefined.mechanics:
        mechanic.refine = lambda sink, values, assumed: False
    with Oracle(unrefined) as oracle:
        for variable in rng.choices(game.model.answer_variables, k=4):
            nudge = has(variable, rng.choice(bits(game.model.domains[variable])))
            if values := oracle.example([nudge, *game.model.givens], game.model.clues, Meter()):
                yield values


@every_genre
def test_dirty_sets_give_the_log_of_a_full_rescan(genre):
    for sample in samples(genre, seeds_for(genre))[EVERY_OTHER]:
        assert log_of(sample, Game(sample.puzzle), rescan=False) == log_of(sample, Game(sample.puzzle), rescan=True)


class Wrapper(Technique):
    def __init__(self, technique):
        self.technique = technique
        self.is_for_trials, self.assumes_unique = technique.is_for_trials, technique.assumes_unique

    def units(self):
        return self.technique.units()

    def find(self, state, unit):
        return self.technique.find(state, unit)


class ConcludesTheOpposite(Wrapper):
    def find(self, state, unit):
        for finding in super().find(state, unit):
            wrong = [state.model.opposite(fact) for fact in finding.conclusions]
            yield Finding(wrong, lambda state, _, finding=finding: self.retold(finding, state))

    def retold(self, finding, state):
        right = finding.argue(state, finding.conclusions)
        return Argument(right.grounds, lambda _: right.account(finding.conclusions))


class ForgetsAPremise(Wrapper):
    def find(self, state, unit):
        for finding in super().find(state, unit):
            yield Finding(finding.conclusions, lambda *given, finding=finding: self.forgetful(finding.argue(*given)))

    def forgetful(self, argument):
        cited = argument.grounds
        argument.grounds = Grounds(cited.premises[1:], cited.clues, cited.rules)
        return argument


class ForgetsItsRules(ForgetsAPremise):
    def forgetful(self, argument):
        argument.grounds = Grounds(argument.grounds.premises, argument.grounds.clues)
        return argument


class CitesAFalsehood(ForgetsAPremise):
    def find(self, state, unit):
        self.model = state.model
        return super().find(state, unit)

    def forgetful(self, argument):
        argument.grounds += Grounds(map(self.model.opposite, argument.grounds.premises[:1]))
        return argument


class WatchesTooLittle(Wrapper):
    def units(self):
        return [watched and watched[:1] for watched in super().units()]


@every_genre
@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (ConcludesTheOpposite, "does not follow"),
        (ForgetsAPremise, "does not follow"),
        (ForgetsItsRules, "does not follow"),
        (CitesAFalsehood, "cannot all hold"),
    ],
)
def test_a_technique_broken_on_purpose_is_caught(genre, spoil, complaint):
    def is_caught():
        return any(complaint in fault for fault in audit.faults)

    audit, rng = new_audit(genre), random.Random(genre)
    for sample in samples(genre, seeds_for(genre)):
        if not is_caught():
            audit_sample(audit, sample, rng, spoil, until=is_caught)
    assert is_caught()


@every_genre
def test_a_missed_wake_up_is_caught(genre):
    def logs(rescan):
        for sample in samples(genre, range(1)):
            game = game_of(sample, WatchesTooLittle)
            # Stale findings may be nonsense, so stop at the first what-if and compare only what was taken.
            yield log_of(sample._replace(solutions=[sample.origin] * 2), game, rescan)

    assert any(lazy != full for lazy, full in zip(logs(False), logs(True), strict=True))


def test_every_technique_is_put_to_the_test():
    """A genre's own test fails unless each of its rungs, and each worked position, is proved at least once."""
    climbed = {entry.spec.id for genre in ASSEMBLED for entry in ruleset(genre).ladder}
    worked = {technique for genre in genre_ids() for technique, _ in worked_positions(genre)}
    # Those for plug-ins are proved in test_rulesets.py.
    assert technique_ids() - climbed - worked == {"combinations", "over-or-under"}
