"""The editor: what a write-up tells, what it only draws, and that every page shows the same one."""

import re

import pytest

import deduce


def steps_of(solve, chapter):
    return [solve.steps[place - 1] for place in chapter.steps]


def flat(text):
    return " ".join(text.split())


def test_the_first_loop_opens_with_its_hard_step_and_draws_the_routine():
    solve = deduce.solve("meyers-loop-1")
    first, *_, last = solve.chapters
    *routine, insight = steps_of(solve, first)
    assert first.heading.startswith("The way in: the 3 at r1c2")
    assert insight.text in first.text
    assert routine
    assert not any(step.text in first.text for step in routine)
    assert last.heading == "The finish"


def test_an_easy_puzzle_argues_the_first_of_each_kind():
    solve = deduce.solve("sudoku-easy")
    whole = " ".join(chapter.text for chapter in solve.chapters)
    for technique in solve.rating.techniques:
        assert any(step.text in whole for step in solve.steps if step.technique == technique)


def test_a_removal_is_told_with_the_mark_that_it_leads_to():
    solve = deduce.solve("sudoku-wings")
    chapter = next(chapter for chapter in solve.chapters if "XY-wing" in chapter.heading)
    *_, removal, mark = steps_of(solve, chapter)
    assert removal.technique == "xy-wing"
    assert "=" in mark.conclusions[0]
    assert chapter.text.splitlines()[-1].startswith("Now ")


def test_an_idea_that_comes_again_is_referred_back_to():
    texts = (chapter.text for puzzle in deduce.list_puzzles("killer") for chapter in deduce.solve(puzzle).chapters)
    assert any(re.search(r"the ideas? of chapters? \d", text) for text in texts)


@pytest.mark.parametrize("name", ["meyers-loop-1", "sudoku-wings", "loop-what-if", "meyers-network-2"])
def test_every_page_shows_the_same_chapters(name, cli, tmp_path):
    cli("solve", name, "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text(encoding="utf-8").replace("&#39;", "'")
    terminal, markdown = flat(cli("solve", name).out), cli("solve", name, "--markdown").out
    for chapter in deduce.solve(name).chapters:
        assert all(chapter.heading in text for text in (terminal, markdown, page))
        assert all(flat(line) in terminal for line in chapter.text.splitlines())
    assert "for step" not in terminal.lower()


def test_brief_has_a_line_for_each_insight_and_steps_has_the_numbers(cli, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    solve = deduce.solve("sudoku-wings")
    brief = cli("solve", "sudoku-wings", "--brief").out
    assert len(re.findall(r"(?m)^ ?\d+\. ", brief)) == len(solve.chapters) - 1
    assert "│" not in brief
    assert re.search(r"(?m)^ +\d+  XY-wing\.", cli("solve", "sudoku-wings", "--steps").out)
