"""Reading puzzles, and refusing what is not one."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deduce

GRID = ". 3 2 .\n3 . . 3\n2 2 . .\n. . 2 4\n"
LOOP = {"genre": "extensions-loop", "grid": GRID}
YAML = "genre: extensions-loop\ngrid: |\n" + "".join(f"  {row}\n" for row in GRID.splitlines())
SUDOKU = {key: deduce.load("sudoku-easy").to_dict()[key] for key in ("genre", "grid")}
GALAXIES = {"genre": "galaxies", "size": [2, 3], "centres": ["r1c2.5", "r2c2"]}
FOUR = "grid: [...., ...., ...., ....]\n"
LINE = "".join(SUDOKU["grid"].split())


@pytest.mark.parametrize(
    ("text", "genre", "expected"),
    [
        (YAML, None, LOOP),
        (f"---\n# a comment\n{YAML}", None, LOOP),
        (f"```yaml\n{YAML}```\n", None, LOOP),
        (YAML.replace("genre: extensions-loop\n", ""), "extensions-loop", LOOP),
        (json.dumps(LOOP), None, LOOP),
        (json.dumps(LOOP, indent="\t"), None, LOOP),
        (json.dumps({"genre": "extensions-loop", "grid": GRID.splitlines()}), None, LOOP),
        (json.dumps({"id": "a", "puzzle": LOOP, "answer": "ignored"}), None, LOOP),
        (json.dumps({"id": "a", "genre": "extensions-loop", "text": GRID}), None, LOOP),
        (GRID, "extensions-loop", LOOP),
        (GRID.replace(" ", ""), "extensions-loop", LOOP),
        (GRID.replace(" ", "\t").replace(".", "_"), "extensions-loop", LOOP),
        ("○.\n.●\n", "masyu", {"genre": "masyu", "grid": "w .\n. b\n"}),
        ("1↓.\n.0V\n", "balls-on-hills", {"genre": "balls-on-hills", "grid": "1v .\n. 0v\n"}),
        ("size: 2x3\ncentres: R2C2, r1c2.5", "galaxies", GALAXIES),
        (LINE, None, SUDOKU),
        (LINE.replace(".", "0"), None, SUDOKU),
        (f"# heading\n0123456789abcdef {LINE}  1.2 # page 12\n", None, SUDOKU),
        (json.dumps({"id": 7, "text": LINE}), None, SUDOKU),
        (SUDOKU["grid"], "sudoku", SUDOKU),
        (SUDOKU["grid"].replace(" ", "").replace(".", "-"), "sudoku", SUDOKU),
        (" ".join(LINE[i : i + 3] + "\n" * (i % 9 == 6) for i in range(0, 81, 3)), "sudoku", SUDOKU),
    ],
)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_spellings(text, genre, expected, encoding, newline, tmp_path):
    path = tmp_path / "no-extension"
    path.write_text(text, encoding=encoding, newline=newline)
    assert deduce.load(path, genre=genre).to_dict() == expected
    assert deduce.load(text, genre=genre).to_dict() == expected


@pytest.mark.parametrize("alphabet", ["123456789ABCDEFG", "0123456789abcdef", "ABCDEFGHIJKLMNOP"])
@pytest.mark.parametrize("row_break", ["", "\n"])
def test_16x16_alphabets(alphabet, row_break):
    grid = deduce.load("sudoku-16x16").to_dict()["grid"]
    rows = ("".join(t if t == "." else alphabet[int(t) - 1] for t in row.split()) for row in grid.splitlines())
    assert deduce.load(row_break.join(rows), genre="sudoku").to_dict()["grid"] == grid


def test_text_stays_as_it_was_typed():
    puzzle = deduce.load(f"id: 007\ntitle: 2020-01-09\nauthor: No\n{YAML}")
    assert (puzzle.id, puzzle.title, puzzle.author) == ("007", "2020-01-09", "No")


@pytest.mark.parametrize(
    "text",
    [f"{YAML}---\n{YAML}", f"{LINE}\n\n{LINE}\n", f"{json.dumps(LOOP)}\n" * 2, json.dumps([LOOP, LOOP], indent=1)],
)
def test_collections(text):
    assert [puzzle.id for puzzle in deduce.load_all(text)] == ["puzzle#1", "puzzle#2"]
    with pytest.raises(deduce.PuzzleError, match="2 puzzles"):
        deduce.load(text)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "it is empty"),
        ("# only this\n", 1, "it is empty"),
        (YAML.replace("3 . . 3", "3 . 3"), 4, "row 2 of the grid has 3 cells, but the others have 4"),
        (YAML.replace(". 3 2 .", ". 3 2 . ."), 3, "row 1 of the grid has 5 cells"),
        (YAML.replace("2 2 . .", "2 ? . ."), 5, "r3c2 holds '?'"),
        (YAML.replace("2 2 . .", "2 \u00b2 . ."), 5, "r3c2 holds"),
        (YAML.replace("-loop", "-lop"), 1, "unknown genre 'extensions-lop'; did you mean 'extensions-loop'?"),
        (YAML + "auther: me\n", 7, "unknown key 'auther'; did you mean 'author'?"),
        (YAML + YAML, 7, "the key 'genre' is given twice"),
        (YAML.replace("grid: |", "grid:"), 2, "write 'grid: |'"),
        (YAML.replace("  . 3 2", "   . 3 2"), 4, "not indented"),
        (YAML.replace("genre: extensions-loop", "title: x"), 1, "the genre is not given"),
        ("genre: sudoku\n", 1, "no 'grid'"),
        ("genre: sudoku\ngrid: |\n  1 2\n  2 1\n", 2, "sides must be from 4 to 16"),
        ("genre: sudoku\ngrid: |\n  1 2 3 4\n  . . . .\n", 2, "must be square"),
        ("genre: sudoku\ngrid:\n  - 1...\n  - ....\n  - ..5.\n  - ....\n", 5, "r3c3 holds '5'"),
        ("genre: sudoku\nid: &a [x]\ngrid: [*a, *a]\n", 2, "alias"),
        ('{\n"genre": "sudoku",\n"gird": ""}', 3, "did you mean 'grid'?"),
        ('{"genre": "sudoku",\n"grid": }', 2, "not valid JSON"),
        ("[" * 5000, 1, "nested too deeply"),
        (LINE[:-1], 1, "has 80 characters"),
        (f"\n{LINE[:-1]}?", 2, "r9c9 holds '?'"),
        (GRID, 1, "--genre"),
        ("genre: slitherlink\ngrid: |\n  3 .\n  . 5\n", 4, "r2c2 holds '5', but a cell must be a whole number up to 4"),
        ("genre: masyu\ngrid: |\n  w 2\n  . .\n", 3, "'w' or 'b' for a white or black pearl"),
        ("genre: hashi\ngrid: |\n  . .\n  . .\n", 2, "the grid has no island"),
        ("genre: balls-on-hills\ngrid: |\n  . .\n  2 .\n", 4, "a number and then one of v ^ < >"),
        ("genre: galaxies\nsize: [2, 2]\ncentres:\n  - r1c1\n  - r3c1\n", 5, "r3c1 is not inside the 2x2 grid"),
        ("genre: galaxies\nsize: [2, 2]\ncentres: [r1c1, r1.5c1]\n", 3, "r1c1 and r1.5c1 both touch r1c1"),
        ("genre: galaxies\nsize: [2, 2]\ncentres: [r1.25c1]\n", 3, "'r1.25c1' is not a centre"),
        ("genre: galaxies\nsize: big\ncentres: [r1c1]\n", 2, "the rows and then the columns"),
        (f"genre: jigsaw\n{FOUR}regions: |\n  AAAA\n  BBBB\n  CCC\n  DDDD\n", 6, "row 3 of the regions has 3 labels"),
        (f"genre: jigsaw\n{FOUR}regions: [AAAA, ABBB, CCCC, DDDD]\n", 3, "region 'A' has five cells"),
        (f"genre: jigsaw\n{FOUR}", 1, "has no 'regions'"),
        (f"genre: killer\n{FOUR}cages:\n- {{cells: [r1c1]}}\n- {{sum: 3, cells: [r1c1]}}\n", 5, "r1c1 is in two cages"),
        (f"genre: killer\n{FOUR}cages:\n- {{sum: 3, cells: [r1c1, r5c1]}}\n", 4, "r5c1 is not inside"),
        (f"genre: killer\n{FOUR}cages:\n- {{total: 3, cells: [r1c1]}}\n", 4, "unknown key 'total'"),
        (f"genre: chaos\n{FOUR}walls: [r1c1|r2c2]\n", 3, "not side by side"),
        (f"genre: sudoku\n{FOUR}walls: [r1c1|r1c2]\n", 3, "and no 'walls'"),
        (f"genre: sudoku\n{FOUR}code: {{rows: [5]}}\n", 3, "from 1 to 4"),
        (f"genre: bearings\n{FOUR}", 2, "sides must be from 9 to 9"),
        (f"genre: bearings\ngrid: {'.' * 81}\nsignposts: [left c4]\n", 3, "is not a signpost"),
        (f"genre: compass-construction\ngrid: {'.' * 25}\narrows: {{r1c1: up}}\n", 3, "needs 5 arrows"),
        (f"genre: compass-construction\ngrid: {'.' * 25}\narrows: {{r1c1: dwn}}\n", 3, "did you mean 'down'?"),
        ("genre: highways\ngrid: |\n  m .\n  . m\n", 2, "the grid has no planet"),
        ("genre: galaxies\ngrid: |\n  . .\n", 2, "has 'size' and 'centres', and no 'grid'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_one_message_with_the_line_and_the_cause(text, line, cause, cli, tmp_path):
    path = tmp_path / "bad"
    path.write_text(text, encoding="utf-8")
    run = cli("solve", path)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert run.err.startswith(f"deduce: {path}, line {line}: ")
    assert cause in run.err


@pytest.mark.parametrize("text", ["2,,n/a\n,,\n1,,\n", "2 . 1\n. . .\n1 . NaN\n", "\uff12,,1\n,,\n1,,\n"])
def test_a_row_with_a_bad_cell_is_not_a_title_or_a_caption(text):
    with pytest.raises(deduce.PuzzleError, match="but a cell must be"):
        deduce.load(text, genre="hashi")


def test_json_lines_keep_their_keys_under_a_comment_or_a_stray_line(cli):
    record = json.dumps({"id": "a", "genre": "sudoku", "grid": LINE, "anti-king": True})
    assert deduce.load(f"// a comment\n{record}\n") == deduce.load(record)
    run = cli("convert", "-", "--to", "json", stdin=f"My bank\n{record}\n")
    assert "line 1: this is not valid JSON" in run.err
    assert run.records[0]["anti-king"]


def test_a_genre_that_contradicts_the_file_is_refused():
    with pytest.raises(deduce.PuzzleError, match="extensions-loop, but extensions-network was asked for"):
        deduce.load(YAML, genre="extensions-network")


def test_a_file_that_is_not_text_is_refused(tmp_path):
    (tmp_path / "x").write_bytes(b"title: ok\nauthor: \xe9\n")
    with pytest.raises(deduce.PuzzleError, match="line 2: this is not UTF-8"):
        deduce.load(tmp_path / "x")


PIECES = st.sampled_from([*":-|[]{}\"',#&*!>?\n\t 0.9", "\n---\n", "grid", "puzzle", "text", "\x00", "null"])


@settings(derandomize=True, deadline=None, database=None, max_examples=600)
@given(
    st.sampled_from([YAML, LINE, GRID, json.dumps({"puzzle": LOOP}), json.dumps([SUDOKU], indent=1)]),
    st.lists(st.tuples(st.integers(0, 99), st.integers(0, 9), PIECES), max_size=4),
    st.sampled_from([None, "sudoku", "extensions-loop"]),
)
def test_damaged_text_is_read_or_refused_but_never_crashes(text, edits, genre):
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    try:
        puzzles = deduce.load_all(text + "\n", genre=genre)
    except deduce.PuzzleError:
        return
    assert puzzles
    assert all(deduce.load(puzzle.to_dict()).to_dict() == puzzle.to_dict() for puzzle in puzzles)
