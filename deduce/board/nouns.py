"""How a sentence uses the name of a state or a symbol. "Star" is a thing to count, and "shaded" describes a cell."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from deduce.engine.english import count

_DESCRIBING = re.compile(
    r".*ed|.*less|un.*|black|white|gr[ae]y|red|green|blue|yellow|orange|purple|pink|brown|dark|light|lit|empty|clear"
    r"|blank|plain|free|open|full|on|off|safe|dry|wet|hot|cold|inside|outside|high|low|live|alive|dead|solid|hollow"
    r"|water|sea|land|grass|rock|cave|sand|air|ice|snow|fire|lava|ground|ocean|sky|forest|floor|canal|river|gold|silver"
)
_ODD_PLURALS = {"sheep": "sheep", "fish": "fish", "wolf": "wolves", "leaf": "leaves", "mouse": "mice", "goose": "geese"}


def plural_of(word: str) -> str:
    if word in _ODD_PLURALS:
        return _ODD_PLURALS[word]
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if re.search(r"(s|x|ch|sh)$", word) else "s")


class StateNoun(NamedTuple):
    # As a rule file and a fact spell it.
    name: str
    # Whether it is a thing to count, as "star" is.
    is_thing: bool

    @property
    def word(self) -> str:
        return self.name.replace("_", " ")

    @property
    def one(self) -> str:
        """ "star" or "shaded cell"."""
        return self.word if self.is_thing else f"{self.word} cell"

    @property
    def many(self) -> str:
        return plural_of(self.one)

    @property
    def a(self) -> str:
        return f"{'an' if self.word[0] in 'aeiou' else 'a'} {self.one}"

    @property
    def line(self) -> str:
        """ "a line of stars" or "a shaded line"."""
        return f"a line of {self.many}" if self.is_thing else self.a.removesuffix("cell") + "line"

    def counted(self, number: int) -> str:
        """ "two stars", "one shaded cell" or "no stars"."""
        return f"{count(number) if number else 'no'} {self.one if number == 1 else self.many}"

    def being(self, cells: int) -> str:
        """What follows "is" or "are": "a star", "stars" or "shaded"."""
        if not self.is_thing:
            return self.word
        return self.a if cells == 1 else self.many


def state_noun(name: str, sentences: Iterable[str]) -> StateNoun:
    """The rules' own sentences decide, where they use the word."""
    word, text = name.replace("_", " ").lower(), " ".join(sentences).lower()
    if re.search(rf"\b{re.escape(word)} (cell|square)s?\b", text):
        return StateNoun(name, False)
    is_counted = re.search(rf"\b{re.escape(plural_of(word))}\b", text) and plural_of(word) != word
    return StateNoun(name, bool(is_counted) or not _DESCRIBING.fullmatch(word))
