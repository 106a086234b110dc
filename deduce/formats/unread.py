"""What a reader met and could not use. It becomes the puzzle's `unread`, which every verdict mentions."""

from collections.abc import Mapping
from typing import Any

from deduce.engine.english import listing

DRAWINGS = "drawings"
RULES_IN_WORDS = "rules in words"
_MOST_NAMED = 6


class Unread:
    def __init__(self) -> None:
        self._things: list[str] = []

    def add(self, thing: str) -> None:
        """`thing` fits the sentence "Its source also has ..."."""
        if thing not in self._things:
            self._things.append(thing)

    def finished(self, puzzle: Mapping[str, Any]) -> dict[str, Any]:
        """The puzzle with its `unread`, and without the keys that are empty."""
        named = self._things[:_MOST_NAMED]
        if len(self._things) > _MOST_NAMED:
            named.append("more")
        fields = {**puzzle, "unread": listing(named)}
        return {key: value for key, value in fields.items() if value}
