"""Adds the mechanic in `newcomer/` to the catalogue, with no lesson, stored position or setter."""

from pathlib import Path

from deduce import mechanics

SHADING = {
    "id": "shading",
    "name": "Shading",
    "rules": ["A number counts the shaded cells in its 3x3 block."],
    "usual-size": [4, 4],
    "mechanics": ["shading"],
    "ladder": [{"technique": "block-count", "difficulty": 1.0}],
}
# Its one solution has the left column shaded.
PUZZLE = {"genre": "shading", "ruleset": SHADING, "grid": ["2 . 0", ". . .", "2 . 0"]}


def add_shading(monkeypatch):
    monkeypatch.setattr(mechanics, "__path__", [*mechanics.__path__, str(Path(__file__).with_name("newcomer"))])
    monkeypatch.setitem(mechanics.MECHANICS, "shading", "shading.Shading")
    monkeypatch.setitem(mechanics.LISTS, "shading", "shading")
    # Not the cached function, so that no other test finds the new technique.
    monkeypatch.setattr("deduce.mechanics.aliases.technique_ids", mechanics.technique_ids.__wrapped__)
