"""SudokuPad's links. Its own format is a picture, from which only digits, regions and cages can be read."""

import json
import re
from collections.abc import Mapping
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any

from deduce.core.puzzle import PuzzleError
from deduce.formats.blank import Blank
from deduce.formats.fpuzzles import read_f_puzzles, region_rows
from deduce.formats.packing import foreign, from_lz_string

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
}
_WORD = re.compile(
    r"""'((?:\\.|[^'\\])*)'|("(?:\\.|[^"\\])*")|([^\s\[\]{},:'"]+)(\s*:)?|(?<=[\[,])(?=,)|(?<=,)(?=\])"""
)
_COMPACT = digits + ascii_uppercase + ascii_lowercase[:24]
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
    while rest and len(tokens) < 81:
        blanks, digit = divmod(_COMPACT.index(rest.pop(0)), 10)
        tokens += [str(digit), *"." * blanks]
    return {**Blank("sudoku", 9, 9).filled(tokens), "unread": "extras in SudokuPad's compact form" if rest else None}


def is_pad(data: Mapping[Any, Any]) -> bool:
    return isinstance(data.get("cells"), list) and "grid" not in data


def read_pad(data: Any) -> dict[str, Any]:
    with foreign("SudokuPad data"):
        side, notes = len(data["cells"]), {**data.get("metadata", data.get("metaData", {}))}
        if {*map(len, data["cells"])} != {side}:
            raise PuzzleError("this SudokuPad grid is not square, so it is not a sudoku")
        givens = [str(cell.get("value") or ".") for row in data["cells"] for cell in row]
        if any(cell.get("value") in (0, "0") for row in data["cells"] for cell in row):
            raise PuzzleError("this SudokuPad grid has a 0, but a sudoku's digits start from 1")
        puzzle = {**Blank("sudoku", side, side).filled(givens), "cages": []}
        region = {
            (row, column): index for index, cells in enumerate(data.get("regions") or ()) for row, column in cells
        }
        if region:
            puzzle |= region_rows([region.get(divmod(cell, side)) for cell in range(side * side)], side)
        is_drawn_on = not region or any(data.get(key) for key in ("lines", "arrows", "overlays", "underlays"))
        for cage in data.get("cages") or ():
            total = "" if (given := cage.get("sum", cage.get("value"))) is None else str(given)
            cells = [f"r{row + 1}c{column + 1}" for row, column in cage.get("cells") or ()]
            if note := re.fullmatch(r"(\w+): (.*)", total, re.DOTALL):
                notes.setdefault(note[1], note[2])
            elif (
                cells
                and re.fullmatch("[0-9]*", total)
                and cage.get("unique", bool(total))
                and not _is_house(cage, side)
            ):
                if cage.get("hidden") and not total:
                    puzzle.setdefault("extra-regions", []).append(cells)
                else:
                    puzzle["cages"].append({"cells": cells, "sum": total or None})
            else:
                is_drawn_on |= bool(cells) and not _is_house(cage, side)
        puzzle |= {
            key: True for key in ("anti-knight", "anti-king") if notes.get(key.replace("-", "")) in (True, "true")
        }
        rules = " ".join(notes["rules"]) if isinstance(notes.get("rules"), list) else notes.get("rules")
        puzzle |= {"title": notes.get("title", data.get("title")), "author": notes.get("author"), "note": rules}
        puzzle["unread"] = "drawings" if is_drawn_on else "rules in words" if rules else None
        return {key: value for key, value in puzzle.items() if value}


def _is_house(cage: Mapping[str, Any], side: int) -> bool:
    """Its editors add a hidden cage for each row and column."""
    cells = cage.get("cells") or ()
    return len(cells) == side and any(len({cell[axis] for cell in cells}) == 1 for axis in (0, 1))
