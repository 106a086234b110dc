"""Forced runs, replays, splits and lemmas: each shortens a what-if, is proved by `verify`, and can't be forged."""

import copy
from functools import cache

import pytest

import deduce
from deduce.engine.facts import has
from deduce.engine.refutation import Folded, Refutation
from deduce.engine.trials import Trials
from deduce.explain import whatifs
from deduce.explain.stretches import in_reading_order
from deduce.solving.solve import Options, Solve

# With so few techniques, these puzzles need every kind of what-if.
FEW = {
    "slitherlink-expert": ("clue-count", "loop-continues", "loop-closed", "no-early-loop", "what-if"),
    "masyu-expert-2": ("loop-continues", "what-if"),
}


@cache
def solved(name):
    return Solve(deduce.load(name), Options(only=FEW[name]))


@cache
def saved(name):
    return solved(name).solve_result().to_dict()


def refutations(name):
    arguments = (entry.step.argument for entry in solved(name).explanation.entries)
    return [argument for argument in arguments if isinstance(argument, Refutation)]


def inner_steps(step):
    return [inner for case in step.get("cases", [step]) for inner in case.get("steps", [])]


def folded(name):
    steps = (step for each in refutations(name) for case in each.branches for step in case.steps)
    return [step for step in steps if isinstance(step.argument, Folded)]


@pytest.mark.parametrize("name", FEW)
def test_every_kind_is_proved(name):
    proof = deduce.verify(saved(name))
    assert (saved(name)["status"], proof.proved, proof.problems) == ("solved", len(saved(name)["steps"]), ())


@pytest.mark.parametrize("name", FEW)
def test_a_forced_run_is_one_unbroken_line_of_routine_steps(name):
    model = solved(name).game.model
    runs = [step for step in folded(name) if step.argument.recalls is None]
    assert runs
    for run in runs:
        assert {part.rung.id for part in run.argument.parts} == {"loop-continues"}
        assert set(run.conclusions) == {fact for part in run.argument.parts for fact in part.conclusions}
        line = run.argument.account(run.conclusions).subject.variables
        nodes = {node for edge in line for node in model.layer_of[edge].stretch(has(edge, 1))}
        assert len(nodes) in (len(line), len(line) + 1)


def test_replays_shorten_some_what_ifs_and_lengthen_none(monkeypatch):
    savings, shortened = [], Trials.shortened

    def watched(self, case, units):
        shorter = shortened(self, case, units)
        savings.append(case.effort - shorter.effort)
        return shorter

    monkeypatch.setattr(Trials, "shortened", watched)
    Solve(deduce.load("slitherlink-expert"), Options(only=FEW["slitherlink-expert"]))
    assert min(savings) == 0 < max(savings)


def failing(split):
    return next(case for case in split["cases"] if "contradiction" in case)


def agreeing(split):
    return next(case for case in split["cases"] if "contradiction" not in case and case["steps"])


FORGERIES = [
    ("do not cover", failing, lambda split: split["cases"].remove(failing(split))),
    ("do not cover", failing, lambda split: split["cases"].clear()),
    ("do not cover", failing, lambda split: split["cover"]["clues"].clear()),
    ("neither fails nor gives", failing, lambda split: failing(split).pop("contradiction")),
    ("neither fails nor gives", agreeing, lambda split: agreeing(split)["steps"].clear()),
    ("can all hold", failing, lambda split: failing(split)["contradiction"]["premises"].clear()),
    ("is not a fact", failing, lambda split: failing(split).pop("assume")),
    ("no list of", failing, lambda split: split.pop("cover")),
    ("supposes nothing", failing, lambda split: split["cases"].append(7)),
]


@pytest.mark.parametrize(("complaint", "having", "forge"), FORGERIES)
def test_a_forged_split_is_refuted(complaint, having, forge):
    def suits(step):
        try:
            return "cases" in step and having(step) and step["cover"]["clues"]
        except StopIteration:
            return False

    record = copy.deepcopy(saved("slitherlink-expert"))
    forge(next(filter(suits, record["steps"])))
    proof = deduce.verify(record)
    assert proof.refuted == 1
    assert complaint in proof.problems[0]


def test_a_lemma_must_have_been_argued_before():
    record = copy.deepcopy(saved("masyu-expert-2"))
    steps = record["steps"]
    user, lemma = next((step, inner) for step in steps for inner in inner_steps(step) if "recalls" in inner)
    source = next(step for step in steps if lemma["recalls"] in step["conclusions"])
    assert steps.index(source) < steps.index(user)
    # It is cited, so the explanation can't leave it out.
    assert lemma["recalls"] in user["premises"]
    assert "as in the what-if on" in lemma["text"]
    lemma["recalls"] = user["conclusions"][0]
    assert "no earlier what-if showed" in deduce.verify(record).problems[0]


@pytest.mark.parametrize("name", FEW)
def test_each_line_rests_only_on_earlier_ones_and_every_mark_is_drawn(name):
    for refutation in refutations(name):
        drawn = {fact for figure in whatifs.figures(refutation) for fact in figure.supposed}
        for _, case in whatifs.titled(refutation):
            known = {*case.assumed, *case.outside}
            for step in in_reading_order(case):
                assert case.rests_on[step.argument] <= known
                known.update(step.conclusions)
            assert case.rests_on[case.end] <= known
            assert known - set(case.outside) <= drawn
        assert not any(line.text.startswith("Then") for line in whatifs.lines_of(refutation))


def test_a_split_is_drawn_and_filmed_case_by_case(cli, tmp_path):
    split = max(refutations("slitherlink-expert"), key=lambda each: len(whatifs.titled(each)))
    titles = [title for title, _ in whatifs.titled(split)]
    assert len(titles) > 1
    assert {figure.caption.partition(",")[0] for figure in whatifs.figures(split)} == {"", *titles}
    page = tmp_path / "page.html"
    cli("solve", "slitherlink-expert", "--only", ",".join(FEW["slitherlink-expert"]), "--html", str(page))
    assert f'<li class="lemma">{titles[-1]}</li>' in page.read_text("utf-8")
