"""Follows docs/new-genre.md from top to bottom, as its reader does."""

import re
import shlex
from pathlib import Path

PAGE = (Path(__file__).parents[1] / "docs/new-genre.md").read_text(encoding="utf-8")


def test_the_tutorial_goes_as_it_says(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rules, printed = Path("orchard.yaml"), ""
    rules.touch()
    for language, block in re.findall(r"```(\w+)\n(.*?)```", PAGE, re.S):
        if language == "yaml":
            rules.write_text(rules.read_text() + block)
        elif language == "sh":
            for line in block.splitlines():
                printed = ""
                for command in line.split(" | "):
                    run = cli(*shlex.split(command)[1:], stdin=printed)
                    assert run.status == command.startswith("deduce check"), run.err
                    printed = run.out
        elif not Path("first.txt").exists():
            Path("first.txt").write_text(block)
        elif block.startswith("deduce:"):
            right = rules.read_text()
            rules.write_text(right.replace("beside)", "besides)"))
            assert cli("solve", "first.txt", "--rules", rules).err == block
            rules.write_text(right)
        else:
            assert all(line.strip() in printed for line in block.splitlines() if line != "...")
    assert Path("orchard.html").read_text(encoding="utf-8").count("<svg") >= 4
