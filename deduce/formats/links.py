"""Text that is links or game IDs, one to a line. Nothing is ever fetched."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from deduce.core.puzzle import PuzzleError, quoted
from deduce.formats.mappings import Item, at_line
from deduce.formats.puzzlink import read_link
from deduce.formats.tatham import GAMES, read_game_id

_LINK = r"<?(?:\w+://|www\.|[\w.-]+\.[a-z]{2,}/\S*[?#])"
_GAME_ID = r"[0-9]{1,4}(?:x[0-9]{1,4})?(?:[a-zL]\w*)?[:#](?!\s)"
LINK_OR_GAME_ID = re.compile(f"{_LINK}|{_GAME_ID}")
# Mail and forums break a long link over several lines.
_CONTINUATION = re.compile(r"[\w./%+-]+>?")
_TATHAM_PAGE = re.compile(r"/(\w+)\.html#(.+)")


def read_links(text: str, genre: str | None) -> Iterator[Item]:
    entries: list[tuple[int, str]] = []
    can_continue = False
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        is_skipped = not line or line.startswith("#") or line == "---"
        if can_continue and _CONTINUATION.fullmatch(line):
            entries[-1] = entries[-1][0], entries[-1][1] + line
        elif not is_skipped:
            entries.append((number, re.sub(r"\s+#.*", "", line)))
        can_continue = not is_skipped
    for number, entry in entries:
        try:
            yield Item(_read(entry.strip("<>"), genre), at_line(number))
        except PuzzleError as error:
            yield Item(PuzzleError(error.cause, line=number))


def _read(entry: str, genre: str | None) -> Mapping[str, Any]:
    if not LINK_OR_GAME_ID.match(entry):
        raise PuzzleError(f"{quoted(entry)} is not a link or a game ID, as the lines above it are")
    if len(words := entry.split()) > 1:
        raise PuzzleError(f"{quoted(words[1])} follows the puzzle; give each its own line, and start a comment with #")
    if not re.match(_LINK, entry):
        return read_game_id(unquote(entry), genre)
    if page := _TATHAM_PAGE.search(entry):
        if page[1] not in GAMES:
            raise PuzzleError(f"this link is to the game {quoted(page[1])}; only {', '.join(GAMES)} are read")
        return read_game_id(unquote(page[2]), GAMES[page[1]])
    query = unquote(entry.partition("?")[2])
    if not re.match(r"(\w+=[^&/]*&)*[\w.-]+/", query) or "kanpen" in entry.partition("?")[0]:
        raise PuzzleError("this link can't be read; only those of puzz.link, pzv.jp and Tatham's puzzles can")
    # Sites that pass a link on add their own settings at the end.
    return read_link(re.sub(r"(/[^&#]*)[&#].*", r"\1", query))
