"""Tells a document's format, and gives its puzzles in order with an error in place of each bad one."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deduce.core.puzzle import FieldError, Puzzle, PuzzleError
from deduce.formats.links import LINK_OR_GAME_ID, read_links
from deduce.formats.mappings import Item, at_line, read_json, read_yaml
from deduce.formats.plain import read_plain
from deduce.formats.positions import LIBRARY_LINE, read_library, read_pencil_marks
from deduce.formats.sources import Document
from deduce.genres.fields import agreed, make_puzzle
from deduce.genres.ruleset import Ruleset

_YAML_KEY = re.compile(r"""^[ \t]*(- +)?["']?[A-Za-z][\w -]*["']? *:(\s|$)""", re.MULTILINE)
_CONTENT = re.compile(r"^[ \t]*(?!#|---\s*$)(\S.*)", re.MULTILINE)


class Unreadable(NamedTuple):
    id: str
    error: PuzzleError


def tidied(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).replace("\xa0", " ")
    return re.sub(r"(?m)^```\w*$", "", text)  # the fence round text pasted from a forum or chat


def parse(text: str, genre: str | None = None) -> list[Item]:
    text = tidied(text)
    first = _CONTENT.search(text)
    if first is None:
        return [Item(PuzzleError("it is empty: there is no puzzle in it", line=1))]
    if LIBRARY_LINE.match(first[1].strip()):
        return list(read_library(text))
    if LINK_OR_GAME_ID.match(first[1]):
        return list(read_links(text, genre))
    if re.match(r"""\{\s*("|\}|$)|\[""", first[1]):
        return list(read_json(re.sub(r"(?m)^#.*", "", text)))
    if first[1].startswith("{") or _YAML_KEY.search(text):
        return list(read_yaml(text))
    if genre in (None, "sudoku") and (position := read_pencil_marks(text)):
        return [Item(position, at_line(text.count("\n", 0, first.start()) + 1))]
    return list(read_plain(text, genre))


def read_puzzles(document: Document, asked: Ruleset | None = None) -> Iterator[Puzzle | Unreadable]:
    items = parse(document.text, asked.lineage[-1] if asked else None)
    for number, item in enumerate(items, 1):
        yield from read_item(item, document.source, document.id + f"#{number}" * (len(items) > 1), asked)


def read_item(item: Item, source: str | None, id: str, asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    value = item.value
    if isinstance(value, Mapping) and isinstance(value.get("id"), str | int):
        id = str(value["id"])
    try:
        if isinstance(value, PuzzleError):
            raise value
        if isinstance(value, list):
            value = {"grid": value}
        if not isinstance(value, Mapping):
            raise PuzzleError("a puzzle must be a mapping, with keys such as 'genre' and 'grid'")
        if "grid" in value or "centres" in value or not ("puzzle" in value or "text" in value):
            yield make_puzzle(value, id, asked)
        else:
            yield from _read_record(item, source, id, asked)
    except PuzzleError as error:
        key, row = (error.key, error.row) if isinstance(error, FieldError) else (None, None)
        yield Unreadable(id, PuzzleError(error.cause, source=source, line=error.line or item.locate(key, row)))


def _read_record(item: Item, source: str | None, id: str, asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    """A collection's record has a `puzzle` or a `text`; its other keys are its owner's business."""
    record: Mapping[str, Any] = item.value
    key = "puzzle" if "puzzle" in record else "text"
    content = record[key]
    if record.get("genre") is not None and not (isinstance(content, Mapping) and "ruleset" in content):
        asked = agreed(str(record["genre"]).strip(), asked, "record")
    if isinstance(content, Mapping):
        yield make_puzzle({**content, "id": id} if "id" in record else content, id, asked)
    elif isinstance(content, str):
        for found in read_puzzles(Document(content, None, id), asked):
            if isinstance(found, Unreadable):
                found = Unreadable(found.id, PuzzleError(found.error.cause, source=source, line=item.locate(key, None)))
            yield found
    else:
        raise FieldError(f"{key!r} must be {'a mapping' if key == 'puzzle' else 'text'}", key)
