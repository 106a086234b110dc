"""SudokuPad's links, and the abbreviations in them."""

import json
import re
from typing import Any

from deduce.board.grid import rows_of
from deduce.engine.puzzle import PuzzleError
from deduce.formats.fpuzzles import read_f_puzzles
from deduce.formats.packed import CELLS, SIDE, expanded
from deduce.formats.packing import foreign, from_lz_string
from deduce.formats.scl import read_pad
from deduce.rulebook.cells import BLANK

_SHORT_KEYS = {
    "ce": "cells",
    "v": "value",
    "re": "regions",
    "ca": "cages",
    "l": "lines",
    "a": "arrows",
    "o": "overlays",
    "u": "underlays",
    "t": "title",
    "cs": "cellSize",
    "vd": "videos",
    "c": "color",
}
_WORD = re.compile(
    r"""'((?:\\.|[^'\\])*)'|("(?:\\.|[^"\\])*")|([^\s\[\]{},:'"]+)(\s*:)?|(?<=[\[,])(?=,)|(?<=,)(?=\])"""
)
_SHORT_LINK = (
    "this is a short link, whose puzzle is on the site's server, and deduce fetches nothing; open it, and use {} "
    "to get the long link"
)


def short_link(export: str) -> PuzzleError:
    return PuzzleError(_SHORT_LINK.format(export))


def read_pad_id(id: str) -> dict[str, Any]:
    prefix = next((prefix for prefix in ("fpuzzles", "fpuz", "scl", "ctc", "scf") if id.startswith(prefix)), None)
    if prefix is None or len(id) < 20:
        raise short_link("Share with the short-link box cleared, or Export and Open in f-puzzles,")
    with foreign("SudokuPad link"):
        if prefix == "scf":
            return _compact(id.removeprefix(prefix))
        text = from_lz_string(id.removeprefix(prefix))
        if prefix.startswith("fpuz"):
            return read_f_puzzles(json.loads(text))
        return read_pad(json.loads(text if re.match(r'\s*\{\s*"', text) else _WORD.sub(_unabbreviated, text)))


def _unabbreviated(match: re.Match[str]) -> str:
    single, double, word, colon = match.groups()
    if single is not None:
        return json.dumps(re.sub(r"\\(.)", lambda found: "\n" if found[1] == "n" else found[1], single))
    if double or not word:
        return double or "{}"
    if colon:
        return json.dumps(_SHORT_KEYS.get(word, word)) + ":"
    is_literal = re.fullmatch(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?|true|false|null", word)
    return word if is_literal else {"t": "true", "f": "false"}.get(word, json.dumps(word))


def _compact(code: str) -> dict[str, Any]:
    tokens, rest = list[str](), [*code]
    while rest and len(tokens) < CELLS:
        tokens += expanded(rest.pop(0))
    unread = "extras in SudokuPad's compact form" if rest else None
    return {"genre": "sudoku", "grid": rows_of([*tokens, *[BLANK] * CELLS][:CELLS], SIDE), "unread": unread}
