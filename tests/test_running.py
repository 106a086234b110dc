"""Time-outs, Ctrl-C, requests side by side, and answers that a board has settled."""

import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import pytest
from harness.samples import ASSEMBLED

import deduce
from deduce.engine import limits
from deduce.engine.alarm import alarm, on_tick
from deduce.engine.facts import bits, has, lacks
from deduce.engine.limits import LimitError, Meter
from deduce.engine.state import OPEN, State
from deduce.explain.outline import Detail
from deduce.output.html.walkthrough import walkthrough
from deduce.output.markdown import markdown
from deduce.output.page import Page
from deduce.output.terminal import print_write_up
from deduce.output.transcript import Transcript
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle
from deduce.solving.solve import Options, Solve
from deduce.teach.lessons import lessons, stored_positions
from deduce.teach.practice import Exercise


def spin():
    with alarm(Meter(timeout=0.01)):
        for _ in count():
            pass


def test_the_alarm_ends_a_loop_that_never_looks_at_the_clock():
    with pytest.raises(LimitError, match="time-out"):
        spin()
    with ThreadPoolExecutor() as pool, pytest.raises(LimitError, match="time-out"):
        pool.submit(spin).result()


def test_with_no_threads_a_tick_rings_the_alarm(monkeypatch):
    monkeypatch.setattr("deduce.engine.alarm._HAS_THREADS", False)

    def tick_for_ever():
        with alarm(Meter(timeout=1000)), alarm(Meter(timeout=0.01)):
            while True:
                on_tick(0, None)

    with pytest.raises(LimitError, match=r"time-out of 0\.01 s"):
        tick_for_ever()
    on_tick(0, None)


@pytest.mark.parametrize("timeout", [1000, float("inf")])
def test_a_time_out_that_is_not_reached_changes_nothing(timeout):
    assert deduce.solve("loop-what-if", timeout=timeout) == deduce.solve("loop-what-if")


def test_verify_stops_even_as_it_sets_up():
    record = deduce.solve("slitherlink-easy").to_dict()
    proof = deduce.verify(record | {"puzzle": {"genre": "slitherlink", "grid": ["." * 30] * 30}}, timeout=1e-9)
    assert (proof.proved, proof.unproved, proof.refuted) == (0, len(record["steps"]) + 1, 0)


@pytest.fixture
def solve():
    return Solve(deduce.load("sudoku-easy"), Options(timeout=1000))


def run_out_of_time(monkeypatch):
    later = limits.monotonic() + 2000
    monkeypatch.setattr(limits, "monotonic", lambda: later)


@pytest.mark.parametrize("is_argued", [False, True])
def test_a_record_without_time_for_its_steps_is_stuck(is_argued, solve, monkeypatch):
    if is_argued:
        assert solve.explanation.shown
    run_out_of_time(monkeypatch)
    result = solve.solve_result()
    assert (result.status, result.answer, result.rating) == ("stuck", None, None)
    assert "time-out" in result.message
    assert not deduce.verify(result).problems


def test_a_telling_without_time_skips_to_the_outcome(solve, monkeypatch, capsys):
    assert solve.explanation.shown
    run_out_of_time(monkeypatch)
    Transcript(Page(), solve).print()
    for told in (
        capsys.readouterr().out,
        markdown(solve, Detail.STEPS, False, False),
        walkthrough(solve, Detail.STEPS),
    ):
        assert "The steps from 1 on are left out" in told
        assert "Grade: easy" in told
    print_write_up(Page(), solve)
    for told in (capsys.readouterr().out, markdown(solve, Detail.WRITE_UP, False, False), walkthrough(solve)):
        assert "The chapters from 1 on are left out" in told
        assert "Grade: easy" in told


@pytest.mark.skipif(os.name == "nt", reason="it sends a signal")
def test_ctrl_c_in_the_oracle_is_a_keyboard_interrupt():
    game = Game(deduce.load({"genre": "chaos", "grid": "." * 81}))

    def search_for_ever():
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        while True:
            with Oracle(game) as oracle:
                oracle.solutions(Meter())

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            search_for_ever()
    finally:
        signal.signal(signal.SIGINT, before)


def test_threads_get_the_same_logs():
    names = ["sudoku-chains", "sudoku-wings", "sudoku-rectangle", "sudoku-what-if"] * 2
    with ThreadPoolExecutor(4) as pool:
        assert [*pool.map(deduce.solve, names)] == [*map(deduce.solve, names)]


@pytest.mark.parametrize("genre", ASSEMBLED)
def test_a_practice_answer_on_a_settled_place(genre):
    rules = ruleset(genre)
    position = next(stored_positions(rules, "what-if"))
    for technique in ("what-if", lessons(rules)[0].id):
        exercise = Exercise(position.game.puzzle, technique)
        model = exercise.game.model
        state = State.start(model)
        for variable in range(model.size):
            for value in bits(model.domains[variable]) if state.placed[variable] != OPEN else ():
                for fact in (has(variable, value), lacks(variable, value)):
                    verdict = exercise.judge([fact])
                    assert (verdict.is_right, "already" in verdict.message) == (False, True)


@pytest.mark.parametrize("answer", ["r1c5 not 6", "r1c5=7"])
def test_practice_says_what_a_filled_cell_holds(answer, cli):
    assert "r1c5 is 6 already" in cli("practice", "sudoku", "naked-single", "--seed", 1, stdin=answer).prose
