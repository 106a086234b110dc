"""The rules in words that go into a link, and how to tell them from a setter's own words when it is read again."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.formats.twins import LINE_LOOKS
from deduce.formats.unread import RULES_IN_WORDS, Unread
from deduce.mechanics.variants.kinds import KINDS, NEGATIVE_RULES
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.data import RULES, read_yaml

SUDOKUS = ("sudoku", "jigsaw", "killer")
_FORMER_WORDING = RULES / "former" / "wording.yaml"
_SUDOKU_RULE = "Fill the grid so that each row, column and outlined region holds every digit once."
_CAGE_RULE = "A cage's digits differ, and add up to any sum at its corner."
# deduce's boards mark a line with a letter. Other programs show it like this.
_LOOKS = {
    "arrow-sums": "from a circle",
    "thermometers": "grey, with a bulb",
    "palindromes": "thick and grey",
    "between-lines": "thin and grey, between circles",
    **{key: look.words for key, look in LINE_LOOKS.items()},
}
# These rules speak of marks that only deduce's boards have.
_REWORDED = {
    "extra-regions": "No digit repeats in a shaded extra region.",
    "odd": "A cell with a grey circle has an odd digit.",
    "even": "A cell with a grey square has an even digit.",
    "minimums": "A minimum (grey, with arrows pointing in) is less than each side neighbour that is not one.",
    "maximums": "A maximum (grey, with arrows pointing out) is more than each side neighbour that is not one.",
    "sandwiches": "A bare number outside is a sandwich: the sum of the digits between 1 and the highest in its line.",
    "x-sums": "A circled number outside is an X-sum: the sum of the first X digits, where X is the first.",
    "skyscrapers": "A boxed number outside counts skyscrapers: the digits that are higher than all before them.",
    "column-indexers": "A column indexer (red) says in which column its row has its own column's number.",
    "row-indexers": "A row indexer (green) says in which row its column has its own row's number.",
    "box-indexers": "A box indexer (blue) says in which position its box has its own position's number.",
}
# Words that setters and SudokuPad put where there is no further rule.
_SAYS_NOTHING = re.compile(
    r"(normal|standard|classic|regular|usual)( \d+x\d+)? (?P<genre>\w+) rules( apply)?[.!]?"
    r"|no rules provided for this puzzle\. please check the related video or website for rules\."
)


def rules_text(fields: Mapping[str, Any]) -> str:
    """The puzzle's note, then every rule on a line of its own."""
    rules = _sentences(fields)
    if "note" in fields:
        return "\n".join([fields["note"], *rules])
    return "\n".join(rules)


def note_from(words: str, puzzle: Mapping[str, Any], unread: Unread) -> str:
    """What a link's words say besides the rules that were read. It may be a further rule."""
    ours = {*_sentences(puzzle), *read_yaml(_FORMER_WORDING).get(puzzle["genre"], ())}
    note = "\n".join(line for line in words.split("\n") if line not in ours)
    if note.strip() and not _says_nothing(note, puzzle["genre"]):
        unread.add(RULES_IN_WORDS)
    return note


def _says_nothing(note: str, genre: str) -> bool:
    found = _SAYS_NOTHING.fullmatch(note.strip().lower())
    family = "sudoku" if genre in SUDOKUS else genre
    return found is not None and found["genre"] in (None, genre, family)


def _sentences(fields: Mapping[str, Any]) -> list[str]:
    if fields["genre"] not in SUDOKUS:
        return [*ruleset(fields["genre"]).rules]
    sentences = [_SUDOKU_RULE]
    if fields.get("cages"):
        sentences.append(_CAGE_RULE)
    for key in KINDS:
        if fields.get(key):
            sentences += _variant_sentences(key, fields[key])
    return sentences


def _variant_sentences(key: str, entries: Any) -> list[str]:
    kind = KINDS[key]
    if key == "negative":
        return [rule for name, rule in NEGATIVE_RULES.items() if name in entries]
    if key == "clones":
        return [_clone_sentence(clone) for clone in entries]
    if key in _LOOKS:
        return [kind.rule.replace(f"({kind.letter})", f"({_LOOKS[key]})")]
    return [_REWORDED.get(key, kind.rule)]


def _clone_sentence(clone: Mapping[str, Any]) -> str:
    """SudokuPad shades all clones alike, so only words can say which cells go together."""
    pairs = zip(clone["cells"], clone["copy"], strict=False)
    equations = ", ".join(f"{cell} = {copy}".lower() for cell, copy in pairs)
    return f"The shaded clones hold equal digits: {equations}."
