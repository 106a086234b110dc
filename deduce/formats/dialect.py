"""The ways in which people and other programs spell the clues of a rule set in the rule language."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from string import ascii_uppercase
from typing import Any

from deduce.board.tokens import ANY_COUNT, ARROWS
from deduce.engine.puzzle import quoted
from deduce.rulebook.cells import BLANK
from deduce.rulebook.printedkeys import TokenSpeller
from deduce.rulebook.ruleset import Ruleset

BLANKS = (BLANK, "_", "-", "*", "·", "")
# By the name of a symbol.
_SYMBOLS = {
    "wall": "XxBb@■█▓⬛",
    "tree": "🌲🌳♣",
    "black": "●⚫■⬛Xx",
    "white": "○⚪□⬜Oo",
    "times": "*×",
    "over": "÷:",
    "minus": "\N{MINUS SIGN}\N{EN DASH}",
}
# What stands for a clue with no number, by genre.
_UNTOLD = {"nurimisaki": "Oo○◯", "yajilin": "#Xx■█"}
_WAYS = {name: arrow for names in (ARROWS, "↑→↓←", "urdl", "nesw") for name, arrow in zip(names, ARROWS, strict=True)}
_SUMS = re.compile(r"([0-9]*|[-._xX*#])\\([0-9]*|[-._xX*#])")
# The genres in which one of the `values` differs from puzzle to puzzle, so that its default is only a guess.
_USUALLY_STATED = {"star-battle": "stars", "easy-as-abc": "letters"}


class Dialect:
    def __init__(self, rules: Ruleset) -> None:
        assert rules.statement
        self.rules, self.statement = rules, rules.statement
        self._genre = rules.lineage[-1]
        self._speller = TokenSpeller(self.statement, rules.grid, takes_digits=True)
        self.has_digits = self.statement.vocabulary.has_digits
        self.has_numbers = self.has_digits or self.statement.reads_cell_numbers
        self.has_letters = self.has_digits and "letters" in self.statement.settings
        self.has_outside = "top" in rules.keys
        # Whether a clue outside may be several numbers.
        self.has_lists = self.has_outside and self.statement.uses("numbers")
        self.needs_regions = bool(rules.keys.get("regions"))
        # As in KenKen, where `grid` would take such a number for a given digit.
        self.has_marks = self.has_digits and self.statement.reads_cell_numbers and not self.statement.holes
        self._aliases = dict.fromkeys(_UNTOLD.get(self._genre, ""), ANY_COUNT)
        for name, character in self.statement.symbols.items():
            self._aliases |= dict.fromkeys(_SYMBOLS.get(name, ""), character)
        if not self.has_numbers and {"black", "white"} <= {*self.statement.symbols}:
            self._aliases |= {"0": self.statement.symbols["white"], "1": self.statement.symbols["black"]}

    def cell(self, text: str) -> str | None:
        """Its usual spelling, or None if it is no cell of this rule set."""
        is_bare_sign = self.has_marks and text in BLANKS
        if is_bare_sign or (text in BLANKS and text not in self.statement.symbols.values()):
            return BLANK
        if self.statement.uses("ring") and re.fullmatch(r"[1-8?](?:[/+&-]?[1-8?]){1,3}", text):
            # No block round a cell is longer than 8, so each figure is a number.
            return ",".join(re.findall(r"[1-8?]", text))
        return self._speller(text) or self._speller(self._respelt(text))

    def _respelt(self, text: str) -> str:
        if self.has_letters and (number := _letter_number(text)):
            return str(number)
        if self.statement.uses_arrows and (sums := _SUMS.fullmatch(text)):
            parts = [total + arrow for total, arrow in zip(sums.groups(), "v>", strict=True) if total.strip("0-._xX*#")]
            return ",".join(parts) or self.statement.symbols.get("wall", text)
        if self.statement.uses_arrows and re.fullmatch(r"\D[0-9]+|[0-9]+\D", text):
            way = re.sub(r"[0-9]", "", text)
            return text.strip(way) + _WAYS.get(way.lower(), way)
        if text in self._aliases:
            return self._aliases[text]
        if self.has_digits and text in ("x", "X"):
            return "0" if self.statement.has_blanks else BLANK
        return "".join(each if each.isdigit() else self._aliases.get(each, each) for each in text)

    def cells(self, texts: Collection[str]) -> list[str]:
        """A whole grid's, since what a nought means depends on the rest. What is no cell stays as it is."""
        is_full = not any(text in BLANKS for text in texts)
        meanings = {text: self.cell(text) or text for text in {*texts}}
        if is_full and "-1" in meanings:
            meanings["-1"] = BLANK
        elif is_full and "1" in self._aliases and "2" in meanings:
            meanings |= {"0": BLANK, "1": self._aliases["0"], "2": self._aliases["1"]}
        elif self.has_digits and (is_full or not self.statement.has_blanks):
            meanings["0"] = BLANK
        elif is_full and "0" not in self._aliases and not self.rules.written:
            # Hitori alone of the genres has a number in every cell, and none of them is a nought.
            meanings["0"] = BLANK
        return [meanings[text] for text in texts]

    def fault(self, token: str) -> str | None:
        """Why no rule would read a token that is well spelt."""
        needs_arrows = self._genre in ("kakuro", "yajilin")
        if needs_arrows and re.fullmatch(r"[0-9,]*[0-9]", token):
            example = "17\\23 for the sums down and across" if self._genre == "kakuro" else "2> or 0^"
            return f"holds {quoted(token)}, but a number needs a direction, as in {example}"
        return None

    def clue(self, text: str) -> list[Any] | None:
        """The numbers of a clue outside the grid: none for a blank, and None if it is no clue."""
        if text in BLANKS:
            return []
        if self.has_letters and (number := _letter_number(text)):
            return [number]
        parts = re.split(r"[\s,.]+", text) if self.has_lists else [text]
        if all(re.fullmatch(r"[0-9]{1,4}|\?", part) for part in parts):
            numbers = [part if part == ANY_COUNT else int(part) for part in parts]
            # Programs write a nought for no clue, in genres whose clues start from 1.
            return [] if numbers == [0] and self._genre in ("towers", "easy-as-abc") else numbers
        return None

    def stated_values(self, words: str) -> dict[str, int]:
        """Such as `stars: 2`, `10 mines` or `A-D`, anywhere in a title or a caption."""
        found = {}
        for name in self.statement.settings:
            stem = "stars?|★|⭐" if name == "stars" else re.escape(name.removesuffix("s")) + "s?"
            pattern = (
                rf"(?:{stem})\s*[:=]\s*([0-9]{{1,4}})|([0-9]{{1,4}})[ -]?(?:{stem})(?![a-z])|^(?:{stem}) ([0-9]+)$"
            )
            if stated := re.search(pattern, words.strip(), re.IGNORECASE):
                found[name] = int("".join(filter(None, stated.groups()))[:4])
        if self.has_letters and (letters := re.search(r"\bA ?(?:[-\u2013~]|to) ?([B-Z])\b", words)):
            found["letters"] = ascii_uppercase.index(letters[1]) + 1
        return found

    def with_values(self, fields: dict[str, Any], stated: dict[str, int], digits: Iterable[Any]) -> dict[str, Any]:
        """A number that should have been stated is assumed, and the note says so. `digits` are all that are printed."""
        name = _USUALLY_STATED.get(self._genre, "")
        if name in self.statement.settings and name not in stated:
            seen = [int(digit) for digit in map(str, digits) if self.has_letters and re.fullmatch(r"[0-9]{1,2}", digit)]
            assumed = max([self.statement.settings[name] or 1, *seen])
            stated = {**stated, name: assumed}
            said = f"The number of {name} was not given, so it is taken to be {assumed}."
            fields = {**fields, "note": f"{fields.get('note', '')}\n{said}".strip()}
        return {**fields, "values": stated} if stated else fields

    def unread_marks(self, tokens: Sequence[str], labels: Sequence[str]) -> str:
        """What the cages' clues have that no rule reads as it was meant, in words that follow "Its source also has"."""
        sizes = Counter(labels if self._genre == "kenken" else ())
        for token, label in zip(tokens, labels, strict=True):
            if token.isdigit() and sizes[label] > 1:
                return "a cage's number with no operator"
            if token[-1] in "-/" and sizes[label] > 2:
                return "a difference or a quotient of more than two cells"
        return ""


def _letter_number(text: str) -> int | None:
    """X is left for a cell that stays empty."""
    return ascii_uppercase.index(text.upper()) + 1 if re.fullmatch(r"[A-Wa-w]", text) else None
