"""A mechanic that is in a rule set twice, and techniques of two mechanics that share an id."""

import json
from dataclasses import replace
from itertools import combinations

import pytest
from harness.samples import ASSEMBLED, MIXES, rules_of

import deduce
from deduce import mechanics
from deduce.mechanics.instances import split_id, techniques_for
from deduce.rulebook.catalogue import ruleset, user_ruleset, variant_of
from deduce.rulebook.game import Game
from deduce.teach.lessons import lesson_on, lessons

WALLS = {"single-loop": {"along": "walls"}}
TWO_LOOPS = {"extends": "masyu", "mechanics": [WALLS, "side-count"]}
PUZZLE = {"grid": "3 2 . 2\nw 1 w w\n3 2 . .\n. . . ."}
STARTED = PUZZLE | {"progress": "r1c1-r2c1=1 r0c1|r1c1=1"}
ON_LINKS, ON_WALLS = "single-loop@links/loop-continues", "single-loop@walls/loop-continues"


def labels(written):
    return [instance.label for instance in user_ruleset(written).instances]


def prices(written, bare):
    return {found.id: found.difficulty for found in deduce.list_techniques(rules=written) if found.id.endswith(bare)}


def used(**options):
    return {step.technique for step in deduce.solve(STARTED, rules=TWO_LOOPS, max_depth=0, **options).steps}


@pytest.fixture
def fence(install, tmp_path):
    (tmp_path / "fence_rows.py").write_text(
        "import deduce\n"
        "class Fence(deduce.Rule):\n"
        "    def __init__(self, column: int = 1, wall: int = 1): self.column, self.wall = column, wall\n"
        "    def constraints(self, puzzle):\n"
        "        top, test = f'r1c{self.column}|r0c{self.column}', lambda side: side == self.wall\n"
        "        yield deduce.Constraint(places=[top], test=test, name='the top', demand='is given')\n"
    )
    install(tmp_path, {"fence": "fence_rows:Fence"})


def test_two_loops_each_have_their_own_techniques_and_words():
    solve = deduce.solve(PUZZLE, rules=TWO_LOOPS)
    assert solve.status == "solved"
    assert not deduce.verify(json.loads(json.dumps(solve.to_dict()))).problems
    links, walls = ([step for step in solve.steps if step.technique == id] for id in (ON_LINKS, ON_WALLS))
    assert {"-" in fact for step in links for fact in step.conclusions} == {True}
    assert {"|" in fact for step in walls for fact in step.conclusions} == {True}
    assert not any("fence" in step.text for step in links)
    assert any("fence" in step.text for step in walls)


@pytest.mark.parametrize(
    "written",
    [
        {"mechanics": ["single-loop", WALLS]},
        {"mechanics": [WALLS, "single-loop"]},
        {"extends": "masyu", "mechanics": [WALLS]},
        {"extends": "extensions-loop", "mechanics": [WALLS]},
        {"extends": "slitherlink", "mechanics": [{"single-loop": {"along": "links"}}, "pearls"]},
        {"extends": TWO_LOOPS, "mechanics": [{"single-loop": {"along": "walls", "tacit-crosses": True}}]},
    ],
)
def test_another_layer_makes_a_second_instance(written):
    assert sorted(label for label in labels(written) if "loop" in label) == ["single-loop@links", "single-loop@walls"]


@pytest.mark.parametrize(
    ("parent", "listed", "options"),
    [
        ("slitherlink", [{"single-loop": {"tacit-crosses": True}}], {"along": "walls", "tacit_crosses": True}),
        ("balls-on-hills", [WALLS], {"along": "walls"}),
        ("balls-in-pockets", [{"single-loop": {"along": "inner-walls"}}], {"along": "inner-walls"}),
        ({"mechanics": ["single-loop"]}, [WALLS], {"along": "walls"}),
        ("extensions-loop", [{"single-loop": {"along": "walls", "visits-numbers": False}}], {"along": "walls"}),
        (None, [{"houses": {"boxes": True}}, {"houses": {"diagonals": True}}], {"boxes": True, "diagonals": True}),
        (None, ["run-length", "run-length"], {}),
    ],
)
def test_otherwise_naming_a_mechanic_again_changes_its_options(parent, listed, options):
    instances = user_ruleset({"extends": parent, "mechanics": listed}).instances
    assert not any(instance.is_repeated for instance in instances)
    assert options.items() <= instances[0].options.items()


def test_a_second_network_may_run_along_walls():
    assert labels(rules_of("two-networks").written)[:2] == ["connected-network@links", "connected-network@walls"]
    position = {"grid": ". .\n. .", "progress": "r0c1|r1c1=0"}
    (step,) = deduce.hint(position, rules=MIXES["two-networks"], technique="only-exit").steps
    assert (step.technique, step.rules) == ("connected-network@walls/only-exit", ("connected walls",))
    assert step.conclusions == ("r1c0|r1c1=1",)
    assert "on the left side of r1c1, so that needs a wall" in step.text


def test_two_layers_that_spell_their_facts_alike_are_refused():
    with pytest.raises(deduce.PuzzleError, match="can't run along both links and bridges"):
        user_ruleset({"mechanics": ["connected-network", {"connected-network": {"along": "bridges"}}]})


def test_a_plug_in_may_be_listed_twice(fence):
    rules = {"extends": "slitherlink", "mechanics": ["fence", {"fence": {"column": 2, "wall": 0}}, "fence"]}
    solve = deduce.solve(". .\n", rules=rules)
    assert len(solve.answer["walls"]) == 4
    cited = {step.technique: step.clues for step in solve.steps if step.technique.endswith("combinations")}
    assert cited == {"fence@1/combinations": ("r1c1",), "fence@2/combinations": ("r1c2",)}
    assert not deduce.verify(solve).problems


def test_a_plug_in_that_is_named_again_replaces_the_parents(fence):
    parent = {"extends": "slitherlink", "mechanics": [{"fence": {"wall": 1}}]}
    solve = deduce.solve(". .\n", rules={"extends": parent, "mechanics": [{"fence": {"wall": 0}}]})
    assert "r0c2|r1c2" in solve.answer["walls"]
    assert "combinations" in {step.technique for step in solve.steps}


def test_techniques_that_share_an_id_are_both_there():
    assert {*prices(TWO_LOOPS, "/colouring")} == {"pearls/colouring", "side-count/colouring"}
    assert {*prices(MIXES["full-masyu"], "bottleneck")} == {"single-loop/bottleneck", "connected-network/bottleneck"}


def test_built_in_genres_have_only_bare_ids():
    for genre in ASSEMBLED:
        for rules in filter(None, (ruleset(genre), variant_of(ruleset(genre)))):
            assert all(technique.id == technique.spec.id for technique in techniques_for(rules.instances))


def test_no_pair_of_mechanics_loses_a_technique_or_has_an_id_twice():
    every = {instance.label: instance for genre in ASSEMBLED for instance in ruleset(genre).instances}

    def with_bases(instance):
        bases = [every[mechanics.name_of(base)] for base in instance.kind.builds_on]
        return [*(needed for base in bases for needed in with_bases(base)), instance]

    for one, other in combinations(every.values(), 2):
        together = techniques_for([*dict.fromkeys([*with_bases(one), *with_bases(other)])])
        assert len({technique.id for technique in together}) == len(together)
        alone = [technique for single in (one, other) for technique in techniques_for(with_bases(single))]
        # Only a uniqueness argument may be lost, since it needs the rule set to itself.
        lost = [t for t in alone if not any(t.spec is kept.spec for kept in together)]
        assert all(technique.spec.requires == (mechanics.mechanic("houses"),) for technique in lost)


def test_one_mechanic_cannot_have_an_id_twice(monkeypatch):
    loop = mechanics.mechanic("single-loop")
    first, second, *_ = mechanics.specs_for(frozenset([loop]))
    monkeypatch.setattr(mechanics, "listed_in", lambda modules: [first, replace(second, id=first.id)])
    with pytest.raises(ValueError, match=f"have the id {first.id}"):
        mechanics.specs_for.__wrapped__(frozenset([loop]))


def test_a_ladder_takes_bare_ids_and_labelled_ones():
    both = TWO_LOOPS | {"ladder": [{"technique": "loop-continues", "difficulty": 2.9}]}
    assert prices(both, "loop-continues") == {ON_LINKS: 2.9, ON_WALLS: 2.9}
    one = {"extends": both, "ladder": [{"technique": ON_WALLS, "difficulty": 3.1}]}
    assert prices(one, "loop-continues") == {ON_LINKS: 2.9, ON_WALLS: 3.1}
    assert prices(both | {"without": [ON_LINKS]}, "loop-continues") == {ON_WALLS: 2.9}
    assert prices(both | {"without": ["loop-continues"]}, "loop-continues") == {}
    with pytest.raises(deduce.PuzzleError, match="did you mean 'single-loop'"):
        user_ruleset(TWO_LOOPS | {"without": ["single-lop/loop-continues"]})


def test_a_what_if_level_takes_a_bare_id():
    level = {"follows": 2, "difficulty": 6.5, "without": ["loop-continues"]}
    game = Game(deduce.load(PUZZLE, rules=TWO_LOOPS | {"what-if": {"levels": [level]}}))
    assert {*game.ladder().what_ifs.levels[0].without} == {ON_LINKS, ON_WALLS}


def test_only_and_without_take_bare_ids_and_labelled_ones():
    assert {ON_LINKS, ON_WALLS} <= used(only=["loop-continues"])
    assert {ON_LINKS, ON_WALLS} & used(only=[ON_WALLS]) == {ON_WALLS}
    assert {ON_LINKS, ON_WALLS} & used(without=[ON_WALLS]) == {ON_LINKS}
    assert not {ON_LINKS, ON_WALLS} & used(without=["loop-continues"])


def test_hints_take_bare_ids_and_labelled_ones():
    for name, wanted in (("loop-continues", {ON_LINKS, ON_WALLS}), (ON_WALLS, {ON_WALLS})):
        hint = deduce.hint(STARTED, rules=TWO_LOOPS, technique=name, every=True)
        assert {step.technique for step in hint.steps} == wanted


def test_each_technique_of_a_mix_has_its_own_lesson():
    rules = rules_of("two-loops")
    assert lesson_on(rules, "pearls/colouring").example().game.ruleset.id == "masyu"
    assert lesson_on(rules, "side-count/colouring").example().game.ruleset.id == "slitherlink"
    assert lesson_on(rules, "pearls/colouring").why == lesson_on(ruleset("masyu"), "colouring").why
    assert split_id(lesson_on(rules, "colouring").id).bare == "colouring"
    assert {ON_LINKS, ON_WALLS} <= {lesson.id for lesson in lessons(rules)}
