"""What a release offered keeps working, and what it stored still opens.

The files in `saved/release-1` were written by that release. Never regenerate them.
"""

import csv
import dataclasses
import inspect
import json
import shutil
import sys
from pathlib import Path

import pytest

import deduce

RELEASE = Path(__file__).parent / "saved" / "release-1"
INTERFACE = json.loads((RELEASE / "interface.json").read_text())
SOLVES = [json.loads(line) for line in (RELEASE / "solves.jsonl").read_text().splitlines()]


@pytest.mark.parametrize(("name", "was"), INTERFACE["names"].items(), ids=list(INTERFACE["names"]))
def test_a_public_name_takes_the_same_arguments_and_has_the_same_members(name, was):
    public = getattr(deduce, name)
    fields = [field.name for field in dataclasses.fields(public)] if dataclasses.is_dataclass(public) else []
    assert {*was["members"]} <= {*dir(public), *fields}
    if was["parameters"]:
        now = inspect.signature(public).parameters
        kept = [[one.name, one.kind.name] for one in now.values() if one.name in dict(was["parameters"])]
        assert sorted(kept) == sorted(was["parameters"])
        positional = [argument for argument, kind in was["parameters"] if kind != "KEYWORD_ONLY"]
        assert [*now][: len(positional)] == positional
        added = [one for one in now.values() if one.name not in dict(was["parameters"])]
        assert all(one.default is not inspect.Parameter.empty for one in added)


@pytest.mark.parametrize(("command", "flags"), INTERFACE["flags"].items(), ids=list(INTERFACE["flags"]))
def test_a_command_has_the_same_flags(command, flags, cli, capsys):
    with pytest.raises(SystemExit):
        cli(command, "--help")
    assert {*flags} <= {*capsys.readouterr().out.replace(",", " ").split()}


def test_records_have_the_same_keys():
    solve = deduce.solve("sudoku-4x4")
    records = {
        "solve": solve,
        "rate": deduce.rate("sudoku-4x4"),
        "hint": deduce.hint("sudoku-4x4"),
        "check": deduce.check("sudoku-4x4"),
        "verify": deduce.verify(solve),
        "step": solve.steps[0],
        "rating": solve.rating,
    }
    for kind, keys in INTERFACE["keys"].items():
        assert {*keys} <= {*records[kind].to_dict()}, kind


def test_every_bundled_puzzle_is_still_there():
    assert {*INTERFACE["puzzles"]} <= {puzzle.id for puzzle in deduce.list_puzzles()}


@pytest.mark.parametrize(("genre", "techniques"), INTERFACE["techniques"].items(), ids=list(INTERFACE["techniques"]))
def test_every_technique_can_still_be_named(genre, techniques):
    assert deduce.rate("sudoku-4x4", only=[*techniques, "naked-single"]).status == "solved"
    listed = [technique for technique in techniques if technique != "what-if"]
    if genre == "sudoku":
        rules = {"extends": genre, "mechanics": ["variants"], "without": listed}
    else:
        rules = {"extends": genre, "without": listed, "ladder": listed}
    assert "what-if" in {technique.id for technique in deduce.list_techniques(rules=rules)}


@pytest.mark.parametrize("record", SOLVES, ids=lambda record: record["id"])
def test_a_saved_solve_is_proved_from_all_the_rules_and_solves_again(record):
    proof = deduce.verify(record)
    assert (proof.proved, proof.from_all_rules, proof.problems) == (len(record["steps"]), len(record["steps"]), ())
    again = deduce.solve(record)
    assert (again.status, again.answer, again.code) == (record["status"], record.get("answer"), record.get("code"))


@pytest.mark.parametrize("path", sorted((RELEASE / "rules").glob("*.yaml")), ids=lambda path: path.stem)
def test_a_rule_file_opens(path):
    assert len(deduce.list_techniques(rules=path)) > 5


def test_a_plug_in_solves_and_its_saved_solve_is_proved(install, monkeypatch):
    folder = RELEASE / "plug-in"
    monkeypatch.delitem(sys.modules, "kropki", raising=False)
    install(folder, {"kropki": "kropki:Kropki"})
    record = json.loads((folder / "solve.jsonl").read_text())
    assert deduce.solve(folder / "puzzle.yaml", rules=folder / "rules.yaml").answer == record["answer"]
    assert deduce.verify(record).proved == len(record["steps"])
    again = deduce.solve(record)
    assert "combinations" in again.rating.techniques
    assert deduce.verify(again).proved == len(again.steps)


@pytest.mark.parametrize("path", sorted((RELEASE / "progress").glob("*.txt")), ids=lambda path: path.stem)
def test_progress_is_read_whole(path):
    solve = deduce.solve(path.stem, progress=path)
    assert (solve.status, solve.mistakes) == ("solved", ())
    assert {*solve.puzzle.to_dict()["progress"].split()} == {*path.read_text().split()}


@pytest.mark.parametrize("name", ["ratings.jsonl", "ratings.csv"])
def test_a_half_done_bank_is_resumed(name, cli, tmp_path):
    bank = shutil.copytree(RELEASE / "bank", tmp_path / "bank")
    *finished, _ = (bank / name).read_text().splitlines()
    assert cli("rate", bank / "puzzles.jsonl", "--output", bank / name, "--resume").status == 0
    lines = (bank / name).read_text().splitlines()
    assert lines[: len(finished)] == finished
    records = csv.DictReader(lines) if name.endswith(".csv") else map(json.loads, lines)
    assert [record["id"] for record in records] == [puzzle.id for puzzle in deduce.load_all(bank / "puzzles.jsonl")]


def test_a_bank_begun_with_other_prices_is_resumed_with_a_notice(cli, tmp_path):
    bank = shutil.copytree(RELEASE / "bank", tmp_path / "bank")
    run = json.loads((bank / "ratings.jsonl.run").read_text())
    (bank / "ratings.jsonl.run").write_text(json.dumps(run | {"ladders": {"Masyu": "00000000"}}))
    resumed = cli("rate", bank / "puzzles.jsonl", "--output", bank / "ratings.jsonl", "--resume")
    assert resumed.status == 0
    assert "priced Masyu differently" in resumed.err


def test_saved_solves_of_written_rules_are_still_proved():
    """They hold the names of rule instances and clues, and one holds its own rule set. Never regenerate them."""
    for record in map(json.loads, (RELEASE.parent / "written-rules.jsonl").read_text(encoding="utf-8").splitlines()):
        proof = deduce.verify(record)
        assert (proof.proved, proof.problems) == (len(record["steps"]), ())
        assert deduce.solve(record).to_dict()["answer"] == record["answer"]
