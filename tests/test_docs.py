"""Every `deduce` command, Python example and puzzle in the docs is run, and the list of techniques is current."""

import re
import shlex
from pathlib import Path

import pytest

import deduce

ROOT = Path(__file__).parents[1]
# Their examples are rule files, which test_rulesets.py, test_tutorial.py and test_discovery.py run.
ON_RULES = ("language.md", "mechanics.md", "new-genre.md", "patterns.md")
PAGES = [ROOT / "README.md", *sorted(page for page in ROOT.glob("docs/*.md") if page.name not in ON_RULES)]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


@pytest.mark.parametrize("block", [block for block in blocks("sh") if "deduce " in block], ids=lambda block: block[:30])
def test_commands(block, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("my-sudokus.txt").write_text("\n".join(deduce.convert(f"sudoku-{n}", "line") for n in ("easy", "pairs")))
    Path("grid.txt").write_text(deduce.load("meyers-network-1").to_dict()["grid"])
    for line in (line for line in block.splitlines() if line.startswith("deduce ")):
        piped = ""
        for command in line.split(" | "):
            run = cli(*shlex.split(command, comments=True)[1:], stdin=piped)
            assert run.status == ("meyers-network-2" in command), run.err
            piped = run.out


@pytest.mark.parametrize("block", blocks("python"), ids=lambda block: block[-30:])
def test_python(block, capsys):
    exec(block, {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("block", blocks("yaml"), ids=lambda block: block[:30])
def test_puzzles(block):
    assert deduce.solve(block).status == "solved"


def techniques_page():
    lines, seen = ["# Techniques", "", INTRODUCTION], set()
    for genre in sorted(deduce.list_genres(), key=lambda genre: (genre.id != "sudoku", genre.id == "highways")):
        lines += ["", f"## {genre.name}", "", "| Id | From | Idea |", "|---|---|---|"]
        for one in deduce.list_techniques(genre.id):
            if (one.id, one.summary) not in seen:
                lines.append(f"| `{one.id}`{' (exotic)' * one.exotic} | {one.difficulty} | {one.summary} |")
            seen.add((one.id, one.summary))
    return re.sub(r"\n\n## .*\n\n.*\n\|---\|---\|---\|(?=\n\n|\Z)", "", "\n".join(lines)) + "\n"


INTRODUCTION = """\
Each is listed under the first genre that has it, with the least that it costs there. `deduce list techniques GENRE`
gives a genre's whole ladder, and `deduce learn` the lessons. `python3 run.py test --update-golden` writes this page
from `rules/`."""


def test_the_list_of_techniques_is_current(request):
    path = ROOT / "docs/techniques.md"
    if request.config.getoption("--update-golden"):
        path.write_text(techniques_page(), encoding="utf-8")
    assert path.read_text(encoding="utf-8") == techniques_page()
