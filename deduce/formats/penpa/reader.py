"""Reads a Penpa+ link. Its answer layer, its answer check and the editor's settings are no part of the puzzle."""

import json
import re
from typing import Any

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.dialect import Dialect
from deduce.formats.packing import foreign, inflated
from deduce.formats.penpa.clues import Clues
from deduce.formats.penpa.edges import Edges
from deduce.formats.penpa.layer import Layer
from deduce.formats.penpa.points import ESCAPES, Points
from deduce.formats.penpa.printed import PrintedClues
from deduce.formats.penpa.tags import read_tags, report_tags, tagged_genre
from deduce.formats.rulewords import note_from
from deduce.formats.unread import Unread
from deduce.rulebook.catalogue import ruleset

_KEYS = "qa pu_q pu_a grid edit_mode surface line lineE wall cage number symbol special board command_redo command_undo"
_MORE_KEYS = "command_replay numberS freeline freelineE thermo arrows direction squareframe polygon deletelineE"
_SHORT = dict(
    zip("9QAGMSLEWCNYPBRU81F2T3D05467_", f"{_KEYS} {_MORE_KEYS} killercages nobulbthermo __a".split(), strict=True)
)
# The lines of a link, and the fields of its first line. Older links stop before the later ones.
_QUESTION, _CELLS, _COLOURS, _TAGS = 3, 5, 14, 17
_TITLE, _AUTHOR, _RULES, _BACKGROUND = 15, 16, 18, 21


def read_penpa(payload: str, genre: str | None) -> dict[str, Any]:
    with foreign("Penpa+ link"):
        longer = {"Z": "z", "O": "null"} | {code: f'"{key}"' for code, key in _SHORT.items()}
        lines = re.sub(r"z(.)", lambda found: longer.get(found[1], found[0]), inflated(payload)).split("\n")
        header = lines[0].split(",")
        shape = header[0]
        _check_board(shape, header)
        unread = Unread()
        layer = Layer(Points(int(header[1]), int(header[2])), json.loads(lines[_CELLS]), json.loads(lines[_QUESTION]))
        edges = Edges(layer, unread)
        tags = read_tags(_part(lines, _TAGS))
        genre = genre or (None if shape == "sudoku" else tagged_genre(tags))
        if genre is None and shape != "kakuro" and not (shape == "sudoku" or edges.has_boxes()):
            raise PuzzleError("this Penpa+ link is only a picture, with no tag for a genre; name one with --genre")
        rules = ruleset(genre or ("kakuro" if shape == "kakuro" else "sudoku"))
        title = _unescaped(_part(header, _TITLE)).removeprefix("Title:").strip()
        words = _unescaped(_part(header, _RULES))
        if rules.statement:
            note = note_from(words, {"genre": rules.id}, unread)
            puzzle = PrintedClues(layer, edges, Dialect(rules), unread).read(title, note)
        else:
            puzzle = Clues(layer, edges, rules.id, unread).read()
        for thing in layer.left_over():
            unread.add(thing)
        _report_colours(_part(lines, _COLOURS), unread)
        _report_background(_part(header, _BACKGROUND), unread)
        report_tags(tags, puzzle, unread)
        puzzle["title"] = title
        puzzle["author"] = _unescaped(_part(header, _AUTHOR)).removeprefix("Author:").strip()
        if not rules.statement:
            puzzle["note"] = note_from(words, puzzle, unread)
        return unread.finished(puzzle)


def _check_board(shape: str, header: list[str]) -> None:
    if shape not in ("square", "sudoku", "kakuro"):
        fault = "in an old format" if shape.isdigit() else f"on a {quoted(shape)} grid"
        raise PuzzleError(f"this Penpa+ puzzle is {fault}; only square grids from today's Penpa+ are read")
    if len(header) > 6 and header[4:7] != ["0", "1", "1"]:
        raise PuzzleError("this Penpa+ puzzle is shown turned or mirrored; undo that in Penpa+ and share it again")


def _part(parts: list[str], index: int) -> str:
    return parts[index] if index < len(parts) else ""


def _unescaped(text: str) -> str:
    for plain, escape in ESCAPES.items():
        text = text.replace(escape, plain)
    return text


def _report_colours(line: str, unread: Unread) -> None:
    """A colour of the setter's own can make a white circle black, or tell one kind of line from another."""
    if line.startswith("{"):
        for kind, colours in json.loads(line).items():
            if colours and not kind.startswith("command"):
                unread.add("custom colours")


def _report_background(field: str, unread: Unread) -> None:
    if field and json.loads(inflated(field)).get("url"):
        unread.add("a background image")
