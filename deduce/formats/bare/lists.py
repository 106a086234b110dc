"""Clues that are listed apart from the grid: `top: 2 . 1`, a line each under `rows:`, or `A = 12x` for a region."""

import re
from typing import Any

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.bare.margins import Clues
from deduce.formats.dialect import Dialect

_SIDES = {"row": "left", "column": "top", "col": "top"}
_HEADING = re.compile(r"\s*(top|bottom|left|right|row|column|col)s?(?: clues)?\s*(?:[:=](.*)|[\s,;]*)", re.IGNORECASE)
_NUMBERS = re.compile(r"[-\s,;.?0-9]*[0-9][-\s,;.?0-9]*")
_REGION_CLUE = re.compile(r"(\w{1,3}) ?[:=] ?([^\s,;:=]*[0-9?][^\s,;=]*)")


def take_sides(lines: dict[int, str], dialect: Dialect) -> Clues:
    """Their lines are taken out of `lines`."""
    clues: Clues = {}
    for number, line in [*lines.items()]:
        if not (heading := _HEADING.fullmatch(line)):
            continue
        del lines[number]
        side = _SIDES.get(heading[1].lower(), heading[1].lower())
        if side in clues:
            raise PuzzleError(f"the {side} clues are given twice", line=number)
        listed = {number: heading[2]} if (heading[2] or "").strip() else _take_under(number, lines)
        clues[side] = []
        for at, text in listed.items():
            is_one_clue = dialect.has_lists and len(listed) > 1
            clues[side] += [_clue(each, at, dialect) for each in ([text] if is_one_clue else _parted(text, dialect))]
    return clues


def _take_under(heading: int, lines: dict[int, str]) -> dict[int, str]:
    taken: dict[int, str] = {}
    while _NUMBERS.fullmatch(lines.get(number := heading + 1 + len(taken), "")):
        taken[number] = lines.pop(number)
    if not taken:
        raise PuzzleError("no clues follow this heading", line=heading)
    return taken


def _parted(text: str, dialect: Dialect) -> list[str]:
    """Where a clue may be several numbers, the strongest mark in the line parts the clues."""
    for mark in (r"[/|;]", r",\s") if dialect.has_lists else ():
        if re.search(mark, text):
            return re.split(mark, text)
    is_spaced = len(text.split()) > 1
    return text.split() if is_spaced and dialect.has_lists else re.split(r"\s*[,;/|]\s*|\s+", text.strip())


def _clue(text: str, line: int, dialect: Dialect) -> list[Any]:
    numbers = dialect.clue(text.replace(";", ",").strip(" \t,"))
    if numbers is None:
        raise PuzzleError(f"{quoted(text.strip())} is not a clue; write a number, or '.' for none", line=line)
    return numbers


def take_region_clues(lines: dict[int, str]) -> dict[str, tuple[int, str]]:
    """By label, the line and the text of its clue. The lines are taken out of `lines`."""
    clues: dict[str, tuple[int, str]] = {}
    for number, line in [*lines.items()]:
        if _REGION_CLUE.search(line) and not _REGION_CLUE.sub("", line).strip(" \t,;"):
            del lines[number]
            for label, text in _REGION_CLUE.findall(line):
                if label in clues:
                    raise PuzzleError(f"region {quoted(label)} is given two clues", line=number)
                clues[label] = number, text
    return clues
