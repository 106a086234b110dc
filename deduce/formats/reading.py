"""Tells a document's format, and gives its puzzles in order with an error in place of each bad one."""

import io
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from deduce.engine.grades import FORMAT
from deduce.engine.puzzle import FieldError, Puzzle, PuzzleError, quoted
from deduce.formats.mappings import Item, at_line, read_at, read_json, read_yaml
from deduce.formats.positions import LIBRARY_LINE, read_library
from deduce.formats.programs import PUZZ_LINK_FILE, SAVED_GAME, XML, read_saved_game, read_xml
from deduce.formats.signs import LINK_OR_GAME_ID, is_f_puzzles, is_pad
from deduce.formats.sources import Document
from deduce.formats.tables import read_table, table_delimiter
from deduce.rulebook.fields import agreed, make_puzzle
from deduce.rulebook.ruleset import Ruleset

_YAML_KEY = re.compile(r"""^[ \t]*(- +)?["']?[A-Za-z][\w -]*["']? *:(\s|$)""", re.MULTILINE)
_OUR_KEY = re.compile(r"""(?im)^[ \t]*(- +)?["']?(genre|grid|centres|size|puzzle|text)["']? *:(\s|$)""")
# Typed puzzles have headings too, such as "top:", but no YAML after them.
_PRINTED_KEY = re.compile(
    r"(?im)^(regions|marks|corners|values|paths|top|bottom|left|right) *:\s*([|\[{]|- +\[|\n *- \w+\n)"
)
_TEXT_KEY = re.compile(r"(?im)^(title|author|note|id|ruleset|values|paths) *:(\s|$)")
# Such as "2#..", which starts as a random seed does.
_ROW_WITH_A_WALL = re.compile(r"[0-9]+#[-0-9#._]*[ \t]*\n\s*[-0-9#._]")
# Rows of numbers as a program writes them, perhaps after "grid =".
_ARRAY = re.compile(
    r"""\s*(?:[\w\[\]][\w\[\] ]*=\s*)?"""
    r"""[\[({](\s*(?:[\[({](?:[-0-9,\s'".]|None|null)+[\])}]\s*(?:,\s*)?){4,})[\])}];?\s*"""
)
_LINK_UNDER_A_TITLE = re.compile(r"(?:.*\n){1,5}?[ \t]*(?=<?https?://\S{30}.*\s*\Z)")
_JSON_START = re.compile(r"""\{\s*("|\}|$)|\[(?!\w+\]\s*$)""")
_JSON_LINE = re.compile(r'^\{ *".*\}[ \t]*$', re.MULTILINE)
_BARE_SUDOKU = re.compile(r"[0-9.]{81}")
_CONTENT = re.compile(r"^[ \t]*(?!#|//|---\s*$)(\S.*)", re.MULTILINE)


class Unreadable(NamedTuple):
    id: str
    error: PuzzleError

    @classmethod
    def named(cls, id: str, error: PuzzleError) -> "Unreadable":
        """An error that names no source is put down to the puzzle's id."""
        return cls(id, PuzzleError(error.cause, source=error.source or id, line=error.line))

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, "id": self.id, "status": "error", "message": str(self.error)}


def tidied(text: str) -> str:
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")).replace("\xa0", " ")
    return re.sub(r"(?m)^```\w*$", "", text)  # the fence round text pasted from a forum or chat


def parse(text: str, rules: Ruleset | None = None) -> list[Item]:
    if rules is None and _BARE_SUDOKU.fullmatch(text):
        # The commonest text of all. To rule out every other format would take a good part of its solve.
        return [Item({"genre": "sudoku", "grid": text}, at_line(1))]
    text, genre = tidied(text), rules.lineage[-1] if rules else None
    if XML.match(text):
        return list(read_xml([text.lstrip()]))
    if SAVED_GAME.match(text):
        return [read_at(1, read_saved_game, text)]
    if PUZZ_LINK_FILE.match(text):
        cause = "this is a saved game of puzz.link (pzprv3), which can't be read; use the site's Export URL instead"
        return [Item(PuzzleError(cause, line=1))]
    if genre in (None, "sudoku") and (delimiter := table_delimiter(text)):
        return list(read_table(enumerate(io.StringIO(text), 1), delimiter))
    first = _CONTENT.search(text)
    if first is None and rules and rules.statement:
        # Every row may start with a wall.
        first = re.search(r"(\S.*)", text)
    if first is None:
        return [Item(PuzzleError("it is empty: there is no puzzle in it", line=1))]
    if LIBRARY_LINE.match(first[1].strip()):
        return list(read_library(text))
    is_in_language = rules is not None and rules.statement is not None and not rules.grid.holds
    if LINK_OR_GAME_ID.match(first[1]) and not (is_in_language and _ROW_WITH_A_WALL.match(text, first.start(1))):
        return _links(text, genre)
    if array := _ARRAY.fullmatch(text):
        grid = _array_rows(array[1])
        if not is_in_language:
            return [Item({"genre": rules.id if rules else "sudoku", "grid": grid}, at_line(1))]
        return _typed("\n".join(map(" ".join, grid)), rules, _TEXT_KEY)
    is_json = _JSON_START.match(first[1])
    if not is_json and (first[1].startswith("{") or _OUR_KEY.search(text) or _PRINTED_KEY.search(text)):
        return list(read_yaml(text))
    # Under a stray line, records are still JSON: as plain text they would lose all but their digits.
    if is_json or _JSON_LINE.search(text):
        return list(read_json(re.sub(r"(?m)^(#|[ \t]*//).*", "", text)))
    if link := _LINK_UNDER_A_TITLE.match(text):
        return _links("\n" * link[0].count("\n") + text[link.end() :], genre)
    return _typed(text, rules, _TEXT_KEY if is_in_language else _YAML_KEY)


def _array_rows(text: str) -> list[list[str]]:
    rows = [re.findall(r"[^\s,'\"]+", row) for row in re.findall(r"[\[({]([^\[\](){}]*)[\])}]", text)]
    return [["." if cell in ("None", "null") else cell for cell in row] for row in rows]


def _typed(text: str, rules: Ruleset | None, yaml_key: re.Pattern[str]) -> list[Item]:
    """Text that is no grid but has such a key was meant as YAML."""
    # Imported late, so that a puzzle in YAML or JSON does not wait for it.
    from deduce.formats.plain import read_plain

    plain = list(read_plain(text, rules))
    is_failure = len(plain) == 1 and isinstance(plain[0].value, PuzzleError)
    return list(read_yaml(text)) if is_failure and yaml_key.search(text) else plain


def _links(text: str, genre: str | None) -> list[Item]:
    from deduce.formats.links import read_links

    return list(read_links(text, genre))


def _from_sudoku_site(data: Mapping[str, Any], asked: Ruleset | None) -> Mapping[str, Any]:
    from deduce.formats.fpuzzles import read_f_puzzles
    from deduce.formats.links import as_genre
    from deduce.formats.scl import read_pad

    return as_genre(read_pad(data) if is_pad(data) else read_f_puzzles(data), asked.id if asked else None)


def read_puzzles(document: Document, asked: Ruleset | None = None) -> Iterator[Puzzle | Unreadable]:
    items = parse(document.text, asked)
    for number, item in enumerate(items, 1):
        id = f"{document.id}#{number}" if len(items) > 1 else document.id
        yield from read_item(item, document.source, id, asked)


def read_item(item: Item, source: str | None, id: str, asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    value, id = item.value, item.id or id
    if isinstance(value, Mapping) and isinstance(value.get("id"), str | int):
        id = str(value["id"])
    try:
        if isinstance(value, PuzzleError):
            raise value
        if isinstance(value, list):
            value = {"grid": value}
        if not isinstance(value, Mapping):
            raise PuzzleError("a puzzle must be a mapping, with keys such as 'genre' and 'grid'")
        # A hint's record has `cells`, as SudokuPad's data does.
        if is_f_puzzles(value) or (is_pad(value) and "mistakes" not in value):
            value = _from_sudoku_site(value, asked)
        if "format" in value and not {"grid", "centres", "puzzle", "text"}.intersection(value):
            raise _without_a_puzzle(value)
        if "grid" in value or "centres" in value or not ("puzzle" in value or "text" in value):
            yield make_puzzle(value, id, asked)
        else:
            yield from _read_record(item, source, id, asked)
    except PuzzleError as error:
        key, row = (error.key, error.row) if isinstance(error, FieldError) else (None, None)
        yield Unreadable(id, PuzzleError(error.cause, source=source, line=error.line or item.locate(key, row)))


def _without_a_puzzle(record: Mapping[str, Any]) -> PuzzleError:
    """Ratings, errors and searches that found nothing are records too."""
    cause = "this record holds no puzzle"
    if "status" in record:
        cause += f"; its status is {quoted(record['status'])}"
    return PuzzleError(cause)


def _read_record(item: Item, source: str | None, id: str, asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    """A collection's record has a `puzzle` or a `text`; its other keys are its owner's business."""
    record: Mapping[str, Any] = item.value
    key = "puzzle" if "puzzle" in record else "text"
    content = record[key]
    if record.get("genre") is not None and not (isinstance(content, Mapping) and "ruleset" in content):
        asked = agreed(str(record["genre"]).strip(), asked, "record")
    if isinstance(content, Mapping):
        content = _from_sudoku_site(content, asked) if is_f_puzzles(content) else content
        yield make_puzzle({**content, "id": id} if "id" in record else content, id, asked)
    elif isinstance(content, str):
        for found in read_puzzles(Document(content, None, id), asked):
            if isinstance(found, Unreadable):
                found = Unreadable(found.id, PuzzleError(found.error.cause, source=source, line=item.locate(key, None)))
            yield found
    else:
        raise FieldError(f"{key!r} must be {'a mapping' if key == 'puzzle' else 'text'}", key)
