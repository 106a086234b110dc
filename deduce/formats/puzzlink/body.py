"""What follows the size in a link, which the parts of a genre read one after another."""

import re

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.puzzlink.codes import Code
from deduce.rulebook.cells import BLANK


class Body:
    def __init__(self, text: str, genre: str) -> None:
        self._text = text
        self._genre = genre
        self._at = 0

    @property
    def rest(self) -> str:
        """Anything after another slash is no part of the puzzle."""
        return self._text[self._at :].partition("/")[0]

    def count(self, what: str) -> int:
        """A decimal number in a field of its own."""
        found = re.match(r"([0-9]{1,3})/(?=[^/])", self._text)
        if not found or not int(found[1]):
            raise PuzzleError(f"after its size, this link needs the number of {what}, a slash and then the puzzle")
        self._text = self._text[found.end() :]
        return int(found[1])

    def take(self, code: Code, places: int, needed: str = "") -> list[str]:
        """A token for each place. If the link stops early the rest are empty, unless it names what is `needed`."""
        text = self._text.partition("/")[0]
        tokens: list[str] = []
        while len(tokens) < places and self._at < len(text):
            found = code.read(text, self._at)
            if found is None:
                raise self._unreadable(code)
            run, self._at = found
            tokens += run
        if needed and len(tokens) < places:
            raise PuzzleError(f"this link ends in the middle of its {needed}; it may have been cut short")
        return [*tokens, *[BLANK] * places][:places]

    def _unreadable(self, code: Code) -> PuzzleError:
        rest = self.rest
        if code.can_begin(rest):
            return PuzzleError("this link ends in the middle of a clue; it may have been cut short")
        good = next(length for length in range(len(rest)) if not code.can_begin(rest[: length + 1]))
        stray = f"character {self._at + good + 1} of this link's clues, {quoted(rest[good])}"
        return PuzzleError(f"{stray}, means nothing{' there' * bool(good)} in {self._genre}")
