"""CSV banks: each row gives its own puzzle under its own id, or an error."""

import csv
import io
import json

import pytest

import deduce
from deduce.formats import streams
from deduce.formats.reading import Unreadable, read_item

ONE, TWO = (deduce.convert(name, "line") for name in ("sudoku-easy", "sudoku-pairs"))
SOLUTION = "".join(str(digit) for row in deduce.solve("sudoku-easy").to_dict()["answer"]["digits"] for digit in row)
FOUR = "..2.4......1.1.."
SIX = "6...4....5....6.5..4.3....1....3...1"
UUID = "0a1b2c3d-0000-4000-8000-00aa00bb00cc"


def read(path):
    """Each id, with its puzzle on one line or the cause of its error."""
    every = (found for item, id in streams.Stream(str(path), None) for found in read_item(item, None, id, None))
    return [(one.id, one.error.cause if isinstance(one, Unreadable) else deduce.convert(one, "line")) for one in every]


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("puzzle", [ONE, FOUR, SIX], ids=len)
@pytest.mark.parametrize("is_streamed", [False, True])
def test_what_the_csv_module_writes_is_read(delimiter, quoting, puzzle, is_streamed, tmp_path, monkeypatch):
    ids = ["#1", "# 2", "day#3", 'the "4"', "5,;\t|x", "six\nlines", UUID, "数独"]
    notes = ["Daily #12", "a title longer than a 4x4", "two\n\n# lines\ngrid: none", f"like\n{TWO}"] * 2
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting)
    writer.writerows([["My bank, 2024", "", "", ""], [], ["#", "Note, short", " ID", "Puzzle"]])
    writer.writerows([number, note, id, puzzle] for number, (note, id) in enumerate(zip(notes, ids, strict=True)))
    (path := tmp_path / "bank").write_text(text.getvalue(), encoding="utf-8-sig", newline="")
    if is_streamed:
        monkeypatch.setattr(streams, "_READ_WHOLE", 300)
    assert read(path) == [(id, puzzle) for id in ids]


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (f"id,puzzle\n#1,{ONE}\n#2,{TWO}\n", ["#1", "#2"]),
        (f"#1,{ONE}\n#2,{TWO}\n", ["bank#1", "bank#2"]),
        (f"#,id,puzzle\n1,a,{ONE}\n2,b,{TWO}", ["a", "b"]),
        (f'# a "comment, here\nid,puzzle\na,{ONE}\n# old,{ONE}\n#note\n,,\nb,{TWO}\n', ["a", "b"]),
        (f"sep=;\nid;raetsel;note\na;{ONE};1,5\nb;{TWO};2,5\n", ["a", "b"]),
        (f"Puzzle: weekly\nid,puzzle\na,{ONE}\nid,puzzle\nb,{TWO}\n", ["a", "b"]),
        (f"solution,quiz,id\n{SOLUTION},{ONE},a\n,{TWO},b\n", ["a", "b"]),
        (f'id,puzzle\na,="{ONE}"\nb,\'{TWO}\n', ["a", "b"]),
        (f"id,title,puzzle\na,Hello, world,{ONE}\nb,x,{TWO} # page 2\n", ["a", "b"]),
        (f'id,puzzle\na,"{ONE[:9]}\n{ONE[9:]}"\nb,{TWO}\n', ["a", "b"]),
        (f"{ONE},{SOLUTION}\n#{ONE},{SOLUTION}\n{TWO}\n", ["bank#1", "bank#2"]),
        (f"day#1 {ONE}\nDaily #2 {TWO} # hard\n", ["bank#1", "bank#2"]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_banks_as_people_keep_them(text, ids, tmp_path):
    (path := tmp_path / "bank").write_text(text)
    assert read(path) == [*zip(ids, [ONE, TWO], strict=True)]


def test_one_column_of_small_puzzles_has_a_header_too(tmp_path):
    (path := tmp_path / "bank").write_text(f"puzzle\n{FOUR}\n{FOUR}\n")
    assert read(path) == [("bank#1", FOUR), ("bank#2", FOUR)]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (f"x,a,,{SOLUTION}", "no sudoku in this row"),
        ("x,a,to do,", "has 2 characters"),
        ("#x,a,,", "no sudoku in this row"),
        (f"x,a,{ONE[1:]},{SOLUTION}", "has 80 characters"),
        ("x,a,4.07E+80,", "a spreadsheet has rounded"),
        (f'x,a,{ONE},"open', "quotation mark"),
        (f"x,y,a,{ONE},{SOLUTION}", "has 5 fields, but the header has 4"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_row_costs_itself_alone(row, cause, tmp_path):
    (path := tmp_path / "bank").write_text(f'title,id,puzzle,solution\n{row}\n"y",b,{TWO},\n')
    (_, found), second = read(path)
    assert cause in found
    assert second == ("b", TWO)


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl"])
def test_odd_ids_survive_a_resumed_run(name, cli, tmp_path):
    (bank := tmp_path / "bank").write_text(f'id,puzzle\n#1,{FOUR}\n"a ""b""\nc",{FOUR}\n=2,{FOUR}\nbad,\nz,{FOUR}\n')
    call = ("rate", bank, "--output", out := tmp_path / name)
    cli(*call)
    lines = out.read_bytes().splitlines(keepends=True)
    out.write_bytes(b"".join(lines[:-1]))
    assert "made again" not in cli(*call, "--resume").err
    assert out.read_bytes() == b"".join(lines)


def test_a_run_that_missed_a_row_is_resumed_from_that_row(cli, tmp_path):
    (bank := tmp_path / "bank").write_text(f"id,puzzle\na,{FOUR}\n#2,{FOUR}\nc,{FOUR}\nd,{FOUR}\n")
    call = ("rate", bank, "--output", out := tmp_path / "out")
    cli(*call)
    first, _, third, _ = out.read_text().splitlines(keepends=True)
    out.write_text(first + third)
    assert "line 2: from here" in cli(*call, "--resume").err
    assert [json.loads(line)["id"] for line in out.read_text().splitlines()] == ["a", "#2", "c", "d"]
