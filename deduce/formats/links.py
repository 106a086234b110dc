"""Text that is links or game IDs, one to a line. Nothing is ever fetched."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.fpuzzles import read_f_puzzles
from deduce.formats.mappings import Item, read_at
from deduce.formats.packed import read_sudoku_link
from deduce.formats.packing import foreign, from_lz_string
from deduce.formats.penpa.reader import read_penpa
from deduce.formats.puzzlink.link import read_link
from deduce.formats.signs import LINK, LINK_OR_GAME_ID, PUZZ_PATH
from deduce.formats.sudokupad import read_pad_id, short_link
from deduce.formats.tatham.ids import GAMES, read_game_id

# Mail and forums break a long link over several lines.
_CONTINUATION = re.compile(r"[\w./%@,+-]+=*>?")
_TATHAM_PAGE = re.compile(r"/(\w+)\.html#(.+)")


def read_links(text: str, genre: str | None) -> Iterator[Item]:
    entries: list[tuple[int, str]] = []
    can_continue = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        is_skipped = not line or line.startswith("#") or line == "---"
        if can_continue and _CONTINUATION.fullmatch(line) and not LINK_OR_GAME_ID.match(line):
            entries[-1] = entries[-1][0], entries[-1][1] + line
        elif not is_skipped:
            entries.append((number, re.sub(r"\s#.*", "", line).rstrip()))
        can_continue = not is_skipped
    for number, entry in entries:
        yield read_at(number, _read, entry.strip("<>"), genre)


def _packed_link(link: str, genre: str | None) -> Mapping[str, Any] | None:
    """Their data may have had its plus signs turned into spaces."""
    penpa = re.search(r"[#?&]p=([^&]*)", link)
    if penpa and re.search(r"penpa|[#?&]m=(solve|edit)", link):
        # Penpa+ can be handed another site's link.
        if penpa[1].startswith("http"):
            return _read(unquote(link[penpa.start(1) :]), genre)
        return read_penpa(penpa[1], genre)
    if re.search(r"f-?puzzles\.com", link, re.IGNORECASE):
        if not (payload := re.search(r"[?&]load=([^&#]*)", link)):
            raise short_link("Export and Open With Link")
        with foreign("f-puzzles link"):
            return as_genre(read_f_puzzles(json.loads(from_lz_string(payload[1]))), genre)
    if pad := re.search(r"(?:sudokupad\.app|crackingthecryptic\.com)/(?:sudoku/)?([^?#]*)", link, re.IGNORECASE):
        id = re.search(r"[?&]puzzleid=([^&#]*)", link) or pad
        return as_genre(read_pad_id(unquote(id[1])), genre)
    if sudoku := read_sudoku_link(link):
        return sudoku
    if re.search(r"//(www\.)?(tinyurl\.com|bit\.ly|t\.co|git\.io|is\.gd)/", link):
        raise short_link("the browser's address bar")
    return None


def as_genre(puzzle: Mapping[str, Any], genre: str | None) -> Mapping[str, Any]:
    """A sudoku site does not tell a killer or a jigsaw from any other."""
    return {**puzzle, "genre": genre} if genre in ("killer", "jigsaw") else puzzle


def _read(entry: str, genre: str | None) -> Mapping[str, Any]:
    if not LINK_OR_GAME_ID.match(entry):
        raise PuzzleError(f"{quoted(entry)} is not a link or a game ID, as the lines above it are")
    if found := re.match(LINK, entry) and _packed_link(entry, genre):
        return found
    if len(words := entry.split()) > 1:
        raise PuzzleError(f"{quoted(words[1])} follows the puzzle; give each its own line, and start a comment with #")
    if path := re.match(PUZZ_PATH, entry):
        return read_link(path["query"])
    if not re.match(LINK, entry):
        return read_game_id(unquote(entry), genre)
    if page := _TATHAM_PAGE.search(entry):
        if page[1] not in GAMES:
            raise PuzzleError(f"this link is to the game {quoted(page[1])}; only {', '.join(GAMES)} are read")
        return read_game_id(unquote(page[2]), GAMES[page[1]])
    query = entry.partition("?")[2]
    # In a hitori, a percent sign is a clue.
    query = query if re.search(r"\bhitori\w*/", query) else unquote(query)
    if not re.match(r"(\w+=[^&/]*&)*[\w.-]+/", query) or "kanpen" in entry.partition("?")[0]:
        raise PuzzleError(
            "this link can't be read; only those of puzz.link, pzv.jp, f-puzzles, "
            "SudokuPad, Penpa+, SudokuWiki, Sudoku Exchange, Sudoku Coach and Tatham's puzzles can"
        )
    # Sites that pass a link on add their own settings at the end.
    return read_link(re.sub(r"(/[^&#]*)[&#].*", r"\1", query))
