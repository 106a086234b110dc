"""Input past a limit is refused by name, and a bound that is reached ends the work."""

import json

import pytest

import deduce
from deduce.formats.packing import deflated

LINE = deduce.convert("sudoku-easy", "line")
SMALL = {"genre": "sudoku", "grid": "." * 16}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("genre: masyu\ngrid: |\n" + ("  " + "." * 61 + "\n") * 61, "sides must be from 2 to 60"),
        ("genre: masyu\nnote: |\n" + "  words\n" * 200_000, "limit of 1,000,000 characters"),
        ("1 " * 1_000_000, "limit of 1,000,000 characters"),
        ("genre: masyu\ngrid: " + "[" * 100_000, "deeper than the limit of 20"),
        ("a: &a [x, x]\ngrid: [*a, *a]", "alias may stand only for plain text"),
        ("https://f-puzzles.com/?load=" + "A" * 50_000, "the limit is 40,000"),
        ("https://swaroopg92.github.io/penpa-edit/#m=solve&p=" + deflated("0" * 6_000_000), "limit of 5,000,000"),
        (json.dumps(SMALL | {"renbans": [["r1c1", "r1c2"]] * 501}), "the limit is 500"),
        (json.dumps(SMALL | {"palindromes": [["r1c1", "r1c2"] * 200]}), "the limit is 256"),
        (json.dumps(SMALL | {"genre": "chaos", "walls": ["r1c1|r1c2"] * 60_000}), "the limit is 50,000"),
    ],
    ids=lambda value: value[:24],
)
def test_input_past_a_limit(text, cause, cli, tmp_path):
    (tmp_path / "big").write_text(text)
    run = cli("solve", tmp_path / "big")
    assert (run.status, cause in run.err) == (2, True), run.err


def test_a_line_past_the_limit_costs_itself_alone(cli, tmp_path):
    (tmp_path / "bank").write_text(f"{LINE}\n{'7' * 1_100_000}\n{LINE}\n")
    assert [record["status"] for record in cli("rate", tmp_path / "bank", "--json").records] == [
        "solved",
        "error",
        "solved",
    ]


def test_a_rule_file_has_a_limit_too(cli, tmp_path):
    (tmp_path / "rules.yaml").write_text("#" * 1_000_001)
    assert "limit of 1,000,000" in cli("list", "techniques", "--rules", tmp_path / "rules.yaml").err


def test_time_that_is_up_ends_even_the_setting_up():
    empty = {"genre": "slitherlink", "grid": ["." * 30] * 30}
    messages = (
        deduce.solve(empty, timeout=1e-9).message,
        deduce.check(empty, timeout=1e-9).message,
        deduce.generate("slitherlink", size=30, timeout=1e-9)[0].message,
    )
    assert all("time-out" in message for message in messages)
