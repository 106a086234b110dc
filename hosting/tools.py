"""Runs npm, node and pip. `run.py` uses this before anything is installed, so it needs only the standard library."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
CACHE = ROOT / ".site_cache"
NODE_MODULES = ROOT / "node_modules"
OLDEST_NODE = 20

Files = dict[str, bytes]


class BuildError(Exception):
    """The message says what to do."""


def run(program: str, *arguments: str | Path) -> str:
    command = [shutil.which(program) or program, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise BuildError(f"`{' '.join(map(str, [program, *arguments]))}` failed:\n{done.stdout}{done.stderr}".strip())
    return done.stdout


def files_under(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths if not path.name.startswith(".")}


def locked_packages(lock: Path = ROOT / "package-lock.json") -> dict[str, Any]:
    """By their folders."""
    packages: dict[str, Any] = json.loads(lock.read_bytes())["packages"] if lock.exists() else {}
    return {folder: package for folder, package in packages.items() if folder}


def _check_node() -> None:
    remedy = f"install Node.js {OLDEST_NODE} or later, with npm (https://nodejs.org)"
    for program in ("node", "npm"):
        if not shutil.which(program):
            raise BuildError(f"{program} is not installed; {remedy}")
    version = run("node", "--version").strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"node {version} is too old; {remedy}")


def install_node_packages() -> None:
    """Unless npm's own record shows that they are as the lock file has them."""
    _check_node()
    installed = locked_packages(NODE_MODULES / ".package-lock.json")
    needed = {folder: package for folder, package in locked_packages().items() if not package.get("optional")}
    if any(installed.get(folder, {}).get("version") != package["version"] for folder, package in needed.items()):
        run("npm", "ci", "--include=dev")


def build_editor() -> None:
    install_node_packages()
    run("npm", "run", "editor")
