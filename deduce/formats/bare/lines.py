"""Parts lines into cells, and tells the rows from the words. A row may start with `#`, and a cell may hold a comma."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from deduce.engine.puzzle import PuzzleError
from deduce.formats.dialect import BLANKS, Dialect

_WORD = re.compile(r"[^\W\d_]{3}|^\s*#.*\s[^\W\d_]{2}")
_NO_ROW = re.compile(r"\s*+(//|sep=.$|#?\s*$)")
_BARS = re.compile(r"[|│║┃]")
# A line drawn round the grid or across it.
_RULE = re.compile(r"[\s|│║┃]*[|│║┃] *|(?=.*(?:[-=]\+|\+[-=]|==|[\u2500\u2501\u2550]))[-+=|\s\u2500-\u257f]*")
# A spreadsheet may write 2 as 2.0.
_POINT_NOUGHT = re.compile(r"(?<=[0-9])\.0+$")
_LABEL = re.compile(r"[^\W\d_]{1,2}|[^\W_]?[0-9]{1,3}")
ARROWED_OR_CHARACTER = re.compile(r"[0-9]+[\^>vV<↑→↓←]|\S")
_MOST_LINES, _LONGEST_LINE = 500, 5_000

Split = Callable[[str], list[str]]


class Cell(NamedTuple):
    text: str
    # The columns of text that it covers; in a spreadsheet, its own column.
    start: int
    end: int


class Row(NamedTuple):
    line: int
    cells: list[Cell]

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]


class Text(NamedTuple):
    rows: list[Row]
    # The other lines, by their numbers.
    words: dict[int, str]
    is_spreadsheet: bool


def _fields(delimiter: str) -> Split:
    return lambda line: next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True))


def _words(line: str) -> list[str]:
    """Nothing, if commas stand between them."""
    return [] if re.search(r",(\s|$)", line) else line.split()


def _characters(line: str) -> list[str]:
    return [*line.strip()]


# The ways to part a line's cells, with the likelier first.
SPLITS: Sequence[Split] = (_fields("\t"), _fields(";"), _words, _fields(","), _characters)


def numbered_lines(lines: Sequence[str]) -> dict[int, str]:
    """Those that say anything."""
    numbered = {
        number: line
        for number, line in enumerate(lines, 1)
        if ("\t" in line or not _NO_ROW.match(line)) and not _RULE.fullmatch(line)
    }
    for count, (number, line) in enumerate(numbered.items(), 1):
        if count > _MOST_LINES or len(line) > _LONGEST_LINE:
            limit = f"{_MOST_LINES} lines of {_LONGEST_LINE:,} characters"
            raise PuzzleError(f"this is too large for one typed puzzle; the limit is {limit}", line=number)
    return numbered


class Splitter:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._is_sound: dict[str, bool] = {}

    def read(self, lines: Mapping[int, str]) -> Text:
        """Words above the grid, below it or after `#` are not rows. Any other line is."""
        ways = {way: self._rows(lines, way) for way in ("\t", ";", " ", ",")}
        sound = {way: [row.line for row in rows if self._is_row(row, lines)] for way, rows in ways.items()}
        way = max(ways, key=lambda way: (len(sound[way]), not sound[way] and way == " "))
        first, last = min(sound[way], default=0), max(sound[way], default=0)

        widths = {len(row.cells) for row in ways[way] if row.line in sound[way]}
        spoilt = {row.line for row in ways[way] if len(row.cells) in widths and self._has_one_bad_cell(row)}

        def is_words(number: int) -> bool:
            is_among_rows = (first < number < last or number in spoilt) and not self._may_interrupt(lines[number])
            return number not in sound[way] and bool(_WORD.search(lines[number])) and not is_among_rows

        text = Text(
            rows=[row for row in ways[way] if row.cells and not is_words(row.line)],
            words={number: line.strip(" \t,;") for number, line in lines.items() if is_words(number)},
            is_spreadsheet=way != " ",
        )
        if title_of(text) and text.rows and not any(text.rows[0].texts):
            cause = "this empty row may be a gap under the title or part of the grid"
            raise PuzzleError(f"{cause}; remove it, or write '.' in its cells", line=text.rows[0].line)
        return text

    def _has_one_bad_cell(self, row: Row) -> bool:
        """A grid would not miss its first or last row, so such a one must not pass for a title or a caption."""
        is_lone_title = not any(row.texts[1:])
        return len(row.cells) > 2 and not is_lone_title and sum(not self._sound(text) for text in row.texts) == 1

    def _may_interrupt(self, line: str) -> bool:
        """A comment may, and so may the heading of a second block."""
        is_heading = re.match(r"\W*(regions?|rooms?|cages?|areas?|clues|numbers|givens)\W*$", line, re.IGNORECASE)
        return bool(re.match(r"\s*#[^,;\t]*[^\W\d_]{2}", line)) or (self._dialect.needs_regions and bool(is_heading))

    def _rows(self, lines: Mapping[int, str], way: str) -> list[Row]:
        if way == " ":
            return [Row(number, self._spaced(_BARS.sub(" ", line))) for number, line in lines.items()]
        split = _fields(way)
        return [
            Row(number, [Cell(_POINT_NOUGHT.sub("", text.strip()), at, at + 1) for at, text in enumerate(split(line))])
            for number, line in lines.items()
        ]

    def _spaced(self, line: str) -> list[Cell]:
        """Cells may be run together: in a line of one word, or in a word that has a blank in it."""
        words = [*re.finditer(r"\S+", line)]
        cells = []
        for word in words:
            is_lone_clue = self._dialect.has_outside and len(word[0]) < 3
            has_blank = any(blank in word[0] for blank in BLANKS if blank) and not self._sound(word[0])
            is_run = (len(words) == 1 and not is_lone_clue) or has_blank
            pattern = ARROWED_OR_CHARACTER if self._dialect.statement.uses_arrows else re.compile(r"\S")
            parts = [*pattern.finditer(line, word.start(), word.end())] if is_run else [word]
            parts = parts if len(words) == 1 or all(self._sound(part[0]) for part in parts) else [word]
            cells += [Cell(part[0], part.start(), part.end()) for part in parts]
        return cells

    def _sound(self, text: str) -> bool:
        if text not in self._is_sound:
            dialect = self._dialect
            self._is_sound[text] = not text.endswith(",") and (
                dialect.cell(text) is not None
                or (dialect.has_outside and dialect.clue(text) is not None)
                or (dialect.needs_regions and bool(_LABEL.fullmatch(text)))
            )
        return self._is_sound[text]

    def _is_row(self, row: Row, lines: Mapping[int, str]) -> bool:
        if len(row.cells) < 2 or not all(map(self._sound, row.texts)):
            return False
        # Any word could be a row of labels. One that repeats no letter is so only beside a line of its length.
        line = lines[row.line].strip()
        if line.isalpha() and len(line) > 2:
            is_name = line.lower() in (self._dialect.rules.name.lower(), "regions", "rooms", "cages", "clues")
            beside = (lines.get(row.line + step, "").strip() for step in (-1, 1))
            return not is_name and any(
                len(other) == len(line) or ({*other} & {*line} and line.isupper()) for other in beside
            )
        return True


def title_of(text: Text) -> str:
    above = (line for number, line in text.words.items() if not text.rows or number < text.rows[0].line)
    return next((line for line in above if not line.startswith("#")), "")
