"""The data that ships with the package."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it at the top.
_ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

RULES = _ROOT / "rules"
PUZZLES = _ROOT / "puzzles"


def read_json_lines(path: Path) -> list[Any]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line]


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def bundled_puzzles() -> dict[str, Path]:
    return {path.stem: path for path in sorted(PUZZLES.glob("*/*.yaml"), key=lambda p: (p.parent, p.stem))}
