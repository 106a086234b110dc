"""Links of sites that put a 9x9 sudoku in the address: as 81 digits, or packed in a code of their own."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from deduce.board.grid import rows_of
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.sudokuparts import SudokuCell, sudoku_of
from deduce.rulebook.cells import BLANK

SIDE, CELLS = 9, 81
# A character's place here gives a digit in its units, and the number of blanks after it in its tens.
COMPACT = digits + ascii_uppercase + ascii_lowercase[:24]
_PLAIN = re.compile(r"[0-9.]{81}(?![0-9.])")
# SudokuWiki has a solver for each variant, and only the page's name says which rules hold.
_WIKI_PAGES: dict[str, dict[str, Any]] = {"sudoku": {}, "sudokux": {"diagonals": ["falling", "rising"]}}
_WIKI_VARIANT = re.compile(r"sudokux|jigsaw|killer|windoku|colou?r|str8ts|ken(ken|doku)")


def read_sudoku_link(link: str) -> dict[str, Any] | None:
    """None if it is no such link."""
    found = re.search(r"(?:[?&](?:bd|s)=|/solver/)([^&#/?\s]*)", link)
    if found is None:
        return None
    code, address = found[1], link.partition("?")[0].lower()
    if "sudokuwiki" in address:
        rules = _wiki_rules(address)
        return {**_wiki(code), **rules}
    if plain := _PLAIN.match(code):
        return {"genre": "sudoku", "grid": plain[0]}
    if "sudokuexchange" in address:
        return _exchange(code)
    return None


def expanded(character: str) -> list[str]:
    """The cells that one character of the compact code stands for."""
    blanks, digit = divmod(COMPACT.index(character), 10)
    return [str(digit)] + [BLANK] * blanks


def _exchange(code: str) -> dict[str, Any]:
    if stray := next((character for character in code if character not in COMPACT), None):
        raise PuzzleError(f"this Sudoku Exchange link is damaged: {quoted(stray)} means nothing in its packed digits")
    tokens = [token for character in code for token in expanded(character)]
    if len(tokens) != CELLS:
        raise PuzzleError(f"this Sudoku Exchange link is damaged or cut short: it has {len(tokens)} cells, not 81")
    return {"genre": "sudoku", "grid": rows_of(tokens, SIDE)}


def _wiki_rules(address: str) -> dict[str, Any]:
    variant = _WIKI_VARIANT.search(address.rpartition("/")[2])
    page = variant[0] if variant else "sudoku"
    if page not in _WIKI_PAGES:
        raise PuzzleError(f"this link is to SudokuWiki's {quoted(page)} solver; only its sudoku and sudoku X are read")
    return _WIKI_PAGES[page]


def _wiki(code: str) -> dict[str, Any]:
    """Its packed codes have two characters to a cell."""
    if re.fullmatch(r"S9B[0-9a-z]{162}", code, re.IGNORECASE):
        cells = [_newer_cell(int(pair, 36)) for pair in re.findall("..", code[3:])]
    elif re.fullmatch(r"[0-9a-v]{162}", code, re.IGNORECASE):
        cells = [_older_cell(int(pair, 32)) for pair in re.findall("..", code)]
    elif plain := _PLAIN.match(code):
        return {"genre": "sudoku", "grid": plain[0]}
    else:
        raise PuzzleError(
            "this SudokuWiki link is cut short, or packed in a way that is not known; "
            "it needs 81 digits, or 162 packed characters with or without S9B before them"
        )
    return sudoku_of(cells, SIDE)


def _older_cell(number: int) -> SudokuCell:
    """The lowest bit marks a given, and the rest are a bit for each digit."""
    bits, is_given = divmod(number, 2)
    marks = _digits_in(bits)
    if is_given:
        return SudokuCell(given=marks)
    if len(marks) == 1:
        return SudokuCell(entry=marks)
    return SudokuCell(candidates=marks)


def _newer_cell(number: int) -> SudokuCell:
    """Nine numbers for the givens, nine for the entries, and then the sets of candidates."""
    if number <= SIDE:
        return SudokuCell(given=str(number))
    if number <= 2 * SIDE:
        return SudokuCell(entry=str(number - SIDE))
    return SudokuCell(candidates=_digits_in(number - 2 * SIDE))


def _digits_in(bits: int) -> str:
    """A bit past the ninth gives a character that the grid's own check refuses."""
    return "".join(COMPACT[at + 1] for at in range(bits.bit_length()) if bits >> at & 1) or BLANK
