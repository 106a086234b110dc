"""An installed copy must carry its rules and puzzles, and the README must show what the program prints."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


def from_wheel(project):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", project / "dist", project], check=True)
    return next((project / "dist").glob("*.whl"))


def from_git(project):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Test"]):
        subprocess.run(["git", *command], cwd=project, check=True)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_installed_copy_solves_a_bundled_puzzle_from_another_folder(package, tmp_path):
    project, site = tmp_path / "project", tmp_path / "site"
    for folder in ("deduce", "rules", "puzzles"):
        shutil.copytree(ROOT / folder, project / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / file, project)
    subprocess.run([*PIP, "install", *OFFLINE, "--target", site, package(project)], check=True)
    project.rename(tmp_path / "gone")

    def run(*command):
        environment = {**os.environ, "PYTHONPATH": str(site)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True).stdout

    assert run(sys.executable, "-c", "from deduce.rulebook.data import RULES; print(RULES)").startswith(str(site))
    assert "Solved in" in run(shutil.which("deduce", path=site / "bin"), "solve", "meyers-loop-1")


def test_the_readme_shows_real_output(cli):
    sample = re.search(r"```text\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    printed = cli("solve", "meyers-loop-1").out
    assert all(part.strip("\n") in printed for part in sample.split("...\n"))
