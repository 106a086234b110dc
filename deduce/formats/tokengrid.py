"""A bare grid for rules in the rule language, in which a row may start with `#` and a comma may be part of a cell."""

import csv
import re
from collections.abc import Callable, Sequence

from deduce.engine.puzzle import PuzzleError
from deduce.formats.mappings import Item
from deduce.rulebook.printedkeys import TokenSpeller
from deduce.rulebook.ruleset import Ruleset

_WORD = re.compile(r"[^\W\d_]{3}|^\s*#.*\s[^\W\d_]{2}")
_NO_ROW = re.compile(r"\s*(//|sep=.$|#?\s*$)")

Split = Callable[[str], list[str]]


def _fields(delimiter: str) -> Split:
    return lambda line: next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True))


def _words(line: str) -> list[str]:
    """Nothing, if commas stand between them."""
    return [] if re.search(r",(\s|$)", line) else line.split()


def _characters(line: str) -> list[str]:
    return [*line.strip()]


# The ways to part a line's cells, with the likelier first.
SPLITS: Sequence[Split] = (_fields("\t"), _fields(";"), _words, _fields(","), _characters)


def read_token_grid(lines: Sequence[str], rules: Ruleset) -> Item:
    """Words above the grid are its title, and those below it or after `#` are skipped. Any other line is a row."""
    assert rules.statement
    spell = TokenSpeller(rules.statement, rules.grid, takes_digits=True)
    numbered = {number: line for number, line in enumerate(lines, 1) if "\t" in line or not _NO_ROW.match(line)}

    def cells(line: str, split: Split) -> list[str]:
        return [cell.strip().replace("·", ".") or "." for cell in split(line)]

    def sound_rows(split: Split) -> list[int]:
        rows = {number: cells(line, split) for number, line in numbered.items()}
        return [number for number, row in rows.items() if len(row) > 1 and all(map(spell, row))]

    split = max(SPLITS, key=lambda split: len(sound_rows(split)))
    sound = sound_rows(split)
    if not sound:
        split = str.split
    wordy = {number: line for number, line in numbered.items() if number not in sound and _WORD.search(line)}
    prose = [number for number, line in wordy.items() if not line.lstrip().startswith("#")]
    among_rows = [number for number in prose if sound and sound[0] < number < sound[-1]]
    rows = [number for number in numbered if number not in wordy or number in among_rows]
    if not rows:
        return Item(PuzzleError("no grid was found in this text", line=1))
    title = next((wordy[number].strip(" \t,;") for number in prose if number < rows[0]), "")
    if title and not numbered[rows[0]].strip(" \t,;"):
        cause = "this empty row may be a gap under the title or part of the grid; remove it, or write '.' in its cells"
        return Item(PuzzleError(cause, line=rows[0]))
    fields = {"genre": rules.id, "title": title, "grid": [cells(numbered[number], split) for number in rows]}
    return Item(fields, lambda key, row: rows[min(row or 0, len(rows) - 1)])
