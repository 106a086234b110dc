"""Books, and pictures in files."""

import re
import struct
import sys
from pathlib import Path

import pytest
from harness.browser import chromium, chromium_path

import deduce
from deduce.output.book.binding import Design, bound
from deduce.output.book.entries import entries_for
from deduce.solving.solve import Options

SMALL = ("sudoku-thermo", "akari-easy", "sudoku-4x4")
OPEN_GRID = "genre: sudoku\ngrid: |\n  1 . . .\n  . . . .\n  . . . .\n  . . . .\n"


def page(html, number):
    return re.search(rf'id="page-{number}".*?</section>', html, re.S)[0]


@pytest.fixture(scope="module")
def made():
    return deduce.book(SMALL, paper="a5", title="Lights <&> Digits", author="The Puzzle Club")


def test_a_book_is_ordered_by_genre_and_effort(made):
    assert [(each.number, each.id) for each in made.puzzles] == [*enumerate(["akari-easy", "sudoku-4x4", SMALL[0]], 1)]
    assert "size: A5" in made.html
    assert "Lights &lt;&amp;&gt; Digits" in page(made.html, 1)
    assert "Nikoli" in page(made.html, 3)


def test_each_reference_leads_to_its_page(made):
    for each in made.puzzles:
        own = page(made.html, each.page)
        assert f'data-id="{each.id}"' in own
        assert f"hint p. {each.hint_page}<" in own
        assert each.hint in page(made.html, each.hint_page)
        assert f"<b>{each.number}</b>" in page(made.html, each.answer_page)


def test_a_variant_has_the_rules_of_its_own_clues(made):
    (own,) = re.findall(r'<p class="own-rules">(.*?)</p>', made.html)
    assert "thermometer" in own
    assert made.html.index(own) > made.html.index('data-id="sudoku-thermo"')


def test_a_hint_needs_no_write_up(made):
    assert made.puzzles[1].hint == "The 1 in r4c2 leaves only r1c1 for the 1 of box 1."
    later = deduce.book("sudoku-wings").puzzles[0].hint
    assert re.fullmatch(r"Make the easy moves first, starting with .* After those: .* \(XY-wing\)\.", later)


def test_a_mirrored_puzzle_stays_in_with_a_warning():
    puzzle = deduce.load("sudoku-4x4").to_dict()
    mirrored = puzzle | {"grid": "\n".join(row[::-1] for row in puzzle["grid"].splitlines())}
    first, second = deduce.book(puzzle, mirrored, per_page=1).puzzles
    assert (first.warning, second.page) == (None, first.page + 1)
    assert "solution of puzzle 1" in second.warning


def test_a_players_marks_are_not_printed():
    puzzle = deduce.load("sudoku-4x4").to_dict()
    assert deduce.book(puzzle | {"progress": "r1c1=3 r1c2<>4"}).html == deduce.book(puzzle).html


@pytest.mark.parametrize(
    ("source", "status", "exit_status", "cause"),
    [
        ("sudoku-4x4", "duplicate", 0, "the same as sudoku-4x4"),
        (OPEN_GRID, "multiple-solutions", 1, "more than one solution"),
        ("meyers-network-2", "no-solution", 1, "no solution"),
        ("missing.yaml", "error", 2, "missing.yaml"),
    ],
)
def test_a_puzzle_that_is_left_out_is_named(cli, tmp_path, source, status, exit_status, cause):
    run = cli("book", "sudoku-4x4", source, "--json", "--html", tmp_path / "book.html")
    assert (run.status, [record["status"] for record in run.records]) == (exit_status, ["solved", status])
    assert cause in run.err
    assert (tmp_path / "book.html").read_text(encoding="utf-8").count('class="puzzle"') == 1


@pytest.mark.parametrize(
    ("options", "cause"), [(["--paper", "B5"], "unknown paper"), (["--per-page", 0], "from 1 to 12"), ([], "already")]
)
def test_a_wrong_call_costs_no_file(cli, tmp_path, options, cause):
    (tmp_path / "mine").write_text("mine")
    run = cli("book", "sudoku-4x4", "--html", tmp_path / "mine", *options)
    assert (run.status, (tmp_path / "mine").read_text()) == (2, "mine")
    assert cause in run.err


@pytest.mark.skipif(not chromium_path(), reason="no browser")
def test_every_page_is_one_sheet_and_holds_its_content():
    wordy = deduce.load("sudoku-easy").to_dict() | {"note": "A long story. " * 400, "title": "Wide " * 40}
    wide = {"genre": "akari", "grid": "\n".join([" ".join("#" * 44 + "."), *[" ".join("#" * 45)] * 30])}
    entries = [*entries_for(map(deduce.load, (*SMALL, wordy, wide)), Options())]
    spills = """() => [...document.querySelectorAll('.page :is(.grid, p)')].filter(each => {
        const page = each.closest('.page'), box = each.getBoundingClientRect();
        const foot = page.querySelector('footer')?.getBoundingClientRect();
        return foot && (box.bottom > foot.top || box.right > foot.right + 1);
    }).length"""
    made = bound(entries, Design("A5"))
    assert "mm wide" in "".join(each.warning or "" for each in made.puzzles)
    assert made.html.count('class="grid turned"') == 1
    with chromium() as browser:
        tab = browser.new_page()
        tab.set_content(made.html)
        assert tab.evaluate(spills) == 0
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(prefer_css_page_size=True))) == made.pages


def test_pictures_go_to_numbered_files(cli, tmp_path):
    run = cli(
        "convert", "sudoku-4x4", "akari-easy", "--to", "png", "--dpi", 50, "--output", tmp_path / "p.png", "--json"
    )
    assert [Path(record["file"]).name for record in run.records] == ["p.png", "p-2.png"]
    png = (tmp_path / "p.png").read_bytes()
    assert struct.unpack(">II", png[16:24]) == (96, 96)
    assert png == deduce.convert("sudoku-4x4", "png", dpi=50)


def test_a_png_has_its_text():
    one, other = (deduce.convert(OPEN_GRID.replace("1", digit), "png", dpi=50) for digit in "12")
    assert one != other


def test_a_png_is_never_written_to_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    run = cli("convert", "sudoku-4x4", "--to", "png")
    assert (run.status, run.out) == (2, "")
    assert "--output" in run.err


def test_a_png_names_its_missing_library(monkeypatch):
    monkeypatch.delitem(sys.modules, "deduce.drawing.svg.png", raising=False)
    monkeypatch.setitem(sys.modules, "resvg_py", None)
    with pytest.raises(deduce.PuzzleError, match="`png` extra"):
        deduce.convert("sudoku-4x4", "png")


def test_text_goes_to_one_file_that_is_never_replaced(cli, tmp_path):
    path = tmp_path / "both.yaml"
    cli("convert", "sudoku-4x4", "akari-easy", "--to", "yaml", "--output", path)
    assert cli("convert", "sudoku-4x4", "--to", "yaml", "--output", path).status == 2
    assert [puzzle.genre for puzzle in deduce.load_all(path)] == ["sudoku", "akari"]
