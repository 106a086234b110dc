"""The commands, their records, and how the terminal output behaves."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress

import pytest

import deduce

STEP_NUMBER = re.compile(r"^ *(\d+)(?:-(\d+))?  [A-Z]", re.MULTILINE)
AXIS = re.compile(r"^ +1 +2 +3 +4", re.MULTILINE)


def process(*arguments, **environment):
    environment = {**os.environ, "NO_COLOR": "", "FORCE_COLOR": "", **environment}
    environment = {name: value for name, value in environment.items() if value}
    return subprocess.run([sys.executable, "-m", "deduce", *arguments], capture_output=True, env=environment).stdout


def numbers(text):
    return [n for first, last in STEP_NUMBER.findall(text) for n in range(int(first), int(last or first) + 1)]


def test_the_public_api_is_just_this():
    functions = {name for name in deduce.__all__ if name.islower()}
    assert functions == {
        "load",
        "load_all",
        "solve",
        "rate",
        "check",
        "book",
        "draw",
        "course",
        "verify",
        "hint",
        "convert",
        "generate",
        "discover",
    } | {f"list_{what}" for what in ("genres", "puzzles", "techniques")}


@pytest.mark.parametrize("command", ["solve", "rate", "check"])
def test_python_gives_the_same_records(command, cli):
    names = ["meyers-loop-1", "meyers-network-2", "sudoku-what-if"]
    run = cli(command, *names, "--json")
    assert run.records == [getattr(deduce, command)(name).to_dict() for name in names]
    assert run.status == 1


def test_record_keys(cli):
    solved, broken = cli("solve", "sudoku-what-if", "meyers-network-2", "--json").records
    assert set(solved) == {"format", "id", "genre", "puzzle", "status", "answer", "rating", "steps", "chapters"}
    assert set(broken) == {"format", "id", "genre", "puzzle", "status", "message", "steps", "chapters", "contradiction"}
    assert set(solved["rating"]) == {
        "score",
        "grade",
        "effort",
        "hardest",
        "hardest_at",
        "techniques",
        "profile",
        "ladder",
    }
    plain = {"technique", "difficulty", "text", "rules", "clues", "premises", "conclusions", "cells", "roles"}
    assert set(solved["steps"][0]) == plain
    assert plain | {"assume", "steps", "contradiction"} in [set(step) for step in solved["steps"]]
    (rated,) = cli("rate", "sudoku-what-if", "--json").records
    assert rated == {key: solved[key] for key in ("format", "id", "genre", "status", "rating")}


def test_one_bad_puzzle_costs_only_itself(cli):
    good = {"genre": "extensions-network", "text": "1 1"}
    lines = [
        json.dumps({"id": "a", **good}),
        json.dumps({"id": "b", "text": "x"}),
        "{",
        json.dumps({"id": "d", **good}),
    ]
    run = cli("rate", "-", "missing.yaml", "sudoku-4x4", "--json", stdin="\n".join(lines))
    assert [record["status"] for record in run.records] == ["solved", "error", "error", "solved", "error", "solved"]
    assert run.records[1]["id"] == "b"
    assert "line 2" in run.records[1]["message"]
    assert (run.status, run.err.count("deduce: ")) == (2, 3)


def test_verify_reads_what_solve_prints(cli):
    saved = cli("solve", "loop-what-if", "--json").out
    assert cli("verify", "-", stdin=saved).status == 0
    refuted = cli("verify", "-", stdin=saved.replace("=1", "=0"))
    assert refuted.status == 1
    assert "step 1 is refuted" in refuted.out


def test_rate_and_check_in_words(cli):
    assert re.fullmatch(
        r"sudoku-x-wing: medium, score 3.2, effort \d+, hardest x-wing\n", cli("rate", "sudoku-x-wing", "--brief").out
    )
    assert re.search(r"▃▁+  the hardest is step \d+ of \d+\n.* x-wing 1", cli("rate", "sudoku-x-wing").out)
    assert cli("check", "sudoku-4x4", "--brief").out == "sudoku-4x4: The puzzle has exactly one solution.\n"
    assert cli("check", "sudoku-x-wing", "--json", "--budget", 1).records[0]["solutions"] is None


@pytest.mark.parametrize(
    ("arguments", "one"),
    [(["genres"], "sudoku"), (["puzzles", "extensions-loop"], "meyers-loop-1"), (["techniques", "sudoku"], "x-wing")],
)
def test_list(arguments, one, cli):
    ids = [record["id"] for record in cli("list", *arguments, "--json").records]
    assert one in ids
    assert len(ids) == len(set(ids))
    listed = cli("list", *arguments).out
    assert all(id in listed for id in ids)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "meyers-loop1"], "did you mean 'meyers-loop-1'?"),
        (["solve", "sudoku-4x4", "--only", "hiden-single"], "did you mean 'hidden-single'?"),
        (["solve", "sudoku-4x4", "--genre", "sudoko"], "did you mean 'sudoku'?"),
        (["rate", "sudoku-4x4", "--max-depth", "-1"], "depth must be from 0"),
        (["rate", "sudoku-4x4", "--timeout", "nan"], "time-out must be more than 0"),
        (["list", "techniques", "chess"], "unknown genre"),
        (["verify", "missing.jsonl"], "no such file"),
    ],
)
def test_a_wrong_call(arguments, cause, cli):
    run = cli(*arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err


def test_only_and_without(cli):
    def used(*options):
        return {step["technique"] for step in cli("solve", "sudoku-easy", "--json", *options).records[0]["steps"]}

    assert used("--only", "Hidden single") == {"hidden-single"}
    assert used("--only", "hidden-single,full-house", "--without", "hidden-single") <= {"full-house"}
    assert "hidden-single" not in used("--without", "hidden-single")


@pytest.mark.parametrize("name", ["sudoku-x-wing", "meyers-loop-3"])
def test_levels_of_detail(name, cli):
    steps = deduce.solve(name).steps
    shown = list(range(1, sum(not step.omitted for step in steps) + 1))
    normal, full, boards = (cli("solve", name, flag) for flag in ("--steps", "--full", "--boards"))
    assert numbers(normal.out) == numbers(full.out) == numbers(boards.out) == shown
    assert all(step.text in full.prose for step in steps)
    assert full.prose.count("(Not needed.)") == len(steps) - len(shown) > 0
    assert len(AXIS.findall(boards.out)) >= len(shown) + 2


@pytest.mark.parametrize("name", ["sudoku-what-if", "sudoku-16x16", "loop-what-if", "loop-7x9"])
@pytest.mark.parametrize("columns", [28, 45, 80])
def test_no_line_is_wider_than_the_terminal(name, columns, cli):
    run = cli("solve", name, columns=columns)
    assert max(map(len, run.out.splitlines())) <= columns
    assert "only solution" in run.prose or "Grade:" in run.prose


def test_a_users_text_stays_text(cli):
    puzzle = json.dumps({**deduce.load("sudoku-4x4").to_dict(), "id": "\x1b[2J", "title": "[red]x[/b] :smile: \x1b[2J"})
    solved, rated = cli("solve", puzzle), cli("rate", puzzle)
    assert solved.out.startswith("[red]x[/b] :smile: ?[2J\n")
    assert "\x1b" not in solved.out + rated.out


def test_colour_only_where_it_is_wanted():
    colour = re.compile(rb"\x1b\[[\d;]*3[1-7]m")
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm"}
    assert b"\x1b" not in process("solve", "meyers-loop-1")
    assert colour.search(process("solve", "meyers-loop-1", **terminal))
    assert not colour.search(process("solve", "meyers-loop-1", **terminal, NO_COLOR="1"))


@pytest.mark.parametrize("name", ["loop-what-if", "sudoku-what-if"])
def test_a_terminal_without_unicode_gets_plain_characters(name):
    pty = pytest.importorskip("pty")
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "deduce", "solve", name]
    plain, usual = b"", process("solve", name)
    with subprocess.Popen(command, stdout=terminal, env={**os.environ, "PYTHONIOENCODING": "ascii"}):
        os.close(terminal)
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            while shown := os.read(screen, 4096):
                plain += shown
    os.close(screen)
    assert b"Solved" in plain
    assert plain.isascii()
    assert plain.count(b"?") == usual.count(b"?")


def test_the_log_is_the_same_in_every_process():
    names = ("solve", "loop-what-if", "network-7x6", "sudoku-what-if", "--json")
    assert process(*names, PYTHONHASHSEED="1") == process(*names, PYTHONHASHSEED="2") != b""


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_closed_pipe_ends_quietly(options):
    command = [sys.executable, "-m", "deduce", "solve", *["sudoku-16x16"] * 20, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.read(10)
        child.stdout.close()
        assert (child.stderr.read(), child.wait()) == (b"", 141)
