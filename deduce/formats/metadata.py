"""SudokuPad's metadata: a mapping, or cages whose label is `name: text`. f-puzzles data carries it too."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.engine.puzzle import quoted
from deduce.formats.rulewords import note_from
from deduce.formats.unread import Unread

_FLAGS = {"antiknight": "anti-knight", "antiking": "anti-king"}
_TEXTS = ("title", "author")
_HARMLESS = ("id", "solution", "source", "customstyle", "foganim", "bgimageopacity", "bgimagetarget")
# Messages for a player who has finished, such as `msgcorrect`.
_MESSAGE_PREFIX = "msg"
_NAMED_LABEL = re.compile(r"([A-Za-z]\w*):\s*(.+)", re.DOTALL)
# Cages with these labels only light up fog, which hides clues and is no rule.
_FOG_LABELS = ("FOW", "FOGLIGHT")


class Metadata:
    def __init__(self, unread: Unread) -> None:
        self._unread = unread
        self._fields: dict[str, Any] = {}
        self._rules: list[str] = []

    def add(self, name: str, value: Any) -> None:
        if not value or value == "false" or name in _HARMLESS or name.startswith(_MESSAGE_PREFIX):
            return
        texts = [*map(str, value)] if isinstance(value, list) else [str(value)]
        if name == "rules":
            self._rules += [text for text in texts if text not in self._rules]
        elif name in _TEXTS:
            self._fields.setdefault(name, " ".join(texts))
        elif name in _FLAGS and {text.lower() for text in texts} == {"true"}:
            self._fields[_FLAGS[name]] = True
        else:
            self._unread.add(f"the setting {quoted(name)}")

    def add_all(self, values: Mapping[str, Any] | None) -> None:
        for name, value in (values or {}).items():
            self.add(name, value)

    def take_cage(self, cage: Mapping[str, Any]) -> bool:
        """Whether the cage is no clue, but only a way to carry metadata or fog."""
        label = str(cage.get("value") or "")
        if named := _NAMED_LABEL.fullmatch(label):
            self.add(named[1], named[2])
            return True
        return label in _FOG_LABELS or not (label or cage.get("cells"))

    def added_to(self, puzzle: Mapping[str, Any]) -> dict[str, Any]:
        whole = {**puzzle, **self._fields}
        return {**whole, "note": note_from("\n".join(self._rules), whole, self._unread)}
