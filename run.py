"""Run deduce from a checkout, setting up `.venv` first when it is missing or out of date.

python3 run.py solve meyers-loop-1    any `deduce` command
python3 run.py test [PYTEST OPTIONS]  the tests
python3 run.py lint                   ruff, mypy and import-linter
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


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit("deduce needs Python 3.11 or later.")
    command = arguments[0] if arguments else ""
    set_up(EXTRAS.get(command, ""))
    python = str(PROGRAMS / "python")
    if command == "test":
        return subprocess.call([python, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    if command == "lint":
        return max(subprocess.call([str(PROGRAMS / name), *options], cwd=ROOT) for name, *options in LINTERS)
    return subprocess.call([python, "-m", "deduce", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
