"""Run deduce from a checkout, setting up `.venv` first when it is missing or out of date.

python3 run.py solve meyers-loop-1    any `deduce` command
python3 run.py site FOLDER            the web app, as files for a static host
python3 run.py test [PYTEST OPTIONS]  the tests
python3 run.py lint                   ruff, mypy, import-linter, biome and tsc
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"test": "dev", "lint": "dev", "serve": "web"}
LINTERS = [["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy", "--strict"], ["lint-imports"]]


def set_up(extra: str) -> None:
    stamp = ENVIRONMENT / f"installed-{extra}".rstrip("-")
    # The environment holds absolute paths, so a moved checkout needs a new install too.
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv (only the first time)...", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extra}]" if extra else "."], cwd=ROOT, stdout=sys.stderr):
        sys.exit("The set-up failed; pip's message is above.")
    subprocess.call([str(PROGRAMS / "python"), "-m", "compileall", "-q", "deduce"], cwd=ROOT, stdout=sys.stderr)
    stamp.write_text(wanted)


def try_to_build_editor() -> None:
    from hosting.tools import BuildError, build_editor

    try:
        build_editor()
    except BuildError as error:
        print(f"Going on without building the studio's editor: {error}", file=sys.stderr)


def lint() -> int:
    from hosting.tools import BuildError, install_node_packages, run

    status = max(subprocess.call([str(PROGRAMS / name), *options], cwd=ROOT) for name, *options in LINTERS)
    try:
        install_node_packages()
        print(run("npm", "run", "--silent", "lint"), end="")
    except BuildError as error:
        sys.exit(f"The web app's code did not pass: {error}")
    return status


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("deduce needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    set_up(EXTRAS.get(command, ""))
    python = str(PROGRAMS / "python")
    if command in ("serve", "test"):
        try_to_build_editor()
    if command == "test":
        return subprocess.call([python, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if command == "lint":
        return lint()
    if command == "site":
        # The folder is named from where the user is, which may not be the checkout.
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        return subprocess.call([python, "-m", "hosting", *arguments[1:]], env=environment)
    return subprocess.call([python, "-m", "deduce", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
