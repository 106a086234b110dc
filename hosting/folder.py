"""Puts a site in a folder, without harm to anything that an earlier build did not put there."""

import json
from pathlib import Path

from hosting.tools import BuildError, Files

RECORD = "build.json"
MAKER = "deduce"


def _recorded(folder: Path) -> set[str]:
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {RECORD, *record["files"]} if record["maker"] == MAKER else set()
    except (OSError, ValueError, LookupError, TypeError):
        return set()


def _is_the_hosts(name: str) -> bool:
    """Such as `.git`. No build writes one, so they may stay."""
    return name.startswith(".") or name == "CNAME"


def earlier_build(folder: Path) -> list[Path]:
    """Its files. A folder that holds anything else is refused."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file; name a new or empty folder")
    recorded = _recorded(folder)
    tops = [path for path in folder.glob("*") if not _is_the_hosts(path.name)]
    paths = sorted(path for top in tops for path in (top, *top.rglob("*")) if path.is_symlink() or not path.is_dir())
    for path in paths:
        name = path.relative_to(folder).as_posix()
        if name not in recorded:
            raise BuildError(f"{folder} holds {name}, which no build of the site put there; name a new or empty folder")
    return paths


def write_site(folder: Path, files: Files) -> None:
    """The record is the last to go and the first to come, so a build that is broken off can be run again."""
    for path in sorted(earlier_build(folder), key=lambda path: path.name == RECORD):
        path.unlink()
    for name in sorted(files, key=lambda name: name != RECORD):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
