"""Files that other programs save: OpenSudoku's XML, and the saved games of Simon Tatham's collection."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.mappings import Item, read_at

XML = re.compile(r"\s*<(\?xml|!DOCTYPE|!--|(opensudoku|html|svg)[\s>])", re.IGNORECASE)
SAVED_GAME = re.compile(r"\s*SAVEFILE *:[0-9]+:")
PUZZ_LINK_FILE = re.compile(r"\s*pzprv3(\.[0-9]+)?\s*[\n/]")

# Each line is a key, the length of the value, and the value.
_SAVED_FIELD = re.compile(r"^ *([A-Z]+) *:[0-9]+:(.*)", re.MULTILINE)


def read_xml(pieces: Iterable[str]) -> Iterator[Item]:
    """Games are given as they are parsed, so the file may be of any length."""
    from xml.parsers import expat

    parser = expat.ParserCreate()
    elements: set[str] = set()
    games: list[Item] = []

    def start(element: str, attributes: dict[str, str]) -> None:
        if not elements and element != "opensudoku":
            raise _other_xml(element)
        elements.add(element)
        if element == "game":
            games.append(read_at(parser.CurrentLineNumber, _game, attributes.get("data", "")))

    def refuse_document_type(name: str, *_: object) -> None:
        raise _other_xml(name)

    parser.StartElementHandler = start
    parser.StartDoctypeDeclHandler = refuse_document_type
    try:
        for piece in pieces:
            parser.Parse(piece)
            yield from games
            games.clear()
        parser.Parse("", True)
        if "game" not in elements:
            raise PuzzleError("this OpenSudoku file has no game in it", line=1)
    except expat.ExpatError as error:
        games.append(Item(PuzzleError(f"this is not valid XML: {expat.ErrorString(error.code)}", line=error.lineno)))
    except PuzzleError as error:
        if error.source:
            raise  # the file itself could not be read
        games.append(Item(error))
    yield from games


def _other_xml(root: str) -> PuzzleError:
    return PuzzleError(f"this is XML or HTML of the kind {quoted(root)}; the only XML read is OpenSudoku's", line=1)


def _game(data: str) -> dict[str, Any]:
    if "|" in data:
        raise PuzzleError(
            "this is OpenSudoku's record of a game in play, which is not read; give the puzzle's 81 digits"
        )
    if len(data) != 81:
        raise PuzzleError(f"this OpenSudoku game's data needs 81 digits, not {len(data)}")
    return {"genre": "sudoku", "grid": data}


def read_saved_game(text: str) -> dict[str, Any]:
    from deduce.formats.tatham.ids import GAMES, read_game_id

    fields = {key: value.strip() for key, value in _SAVED_FIELD.findall(text)}
    # PARAMS is for the next new game, and may differ from those of the game in play.
    settings = fields.get("CPARAMS") or fields.get("PARAMS")
    if not (settings and "GAME" in fields and "DESC" in fields):
        raise PuzzleError("this saved game is cut short: it needs its GAME, CPARAMS and DESC lines")
    genre = GAMES.get(fields["GAME"].lower().replace(" ", ""))
    if genre is None:
        raise PuzzleError(f"this is a saved game of {quoted(fields['GAME'])}; only {', '.join(GAMES)} are read")
    puzzle = {**read_game_id(f"{settings}:{fields['DESC']}", genre)}
    if "MOVE" in fields:
        puzzle["note"] = "The moves of the saved game were not read, so this is the puzzle as it began."
    return puzzle
