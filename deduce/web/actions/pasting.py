"""Whatever is pasted or dropped: puzzles in any format, or a rule set."""

import base64
import io
import re
from pathlib import PurePath

from deduce.engine.puzzle import UNNAMED, Puzzle, PuzzleError
from deduce.formats.decoding import decoded
from deduce.formats.reading import Unreadable, read_puzzles, tidied
from deduce.formats.sources import Document
from deduce.rulebook.catalogue import genre_ids
from deduce.rulebook.fields import make_puzzle
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.web.asking import Asked, Reply, rules_called
from deduce.web.opened import opened
from deduce.web.wording import for_page, needs_genre

# A rule file is told by its keys and not by parsing it, so that one with a mistake still opens in the studio.
_KEY = r"""(?m)(^[ \t-]*|[{{,]\s*)["']?({})["']? *:"""
_RULES_KEY = re.compile(_KEY.format("extends|mechanics|must"))
_PUZZLE_KEY = re.compile(_KEY.format("genre|ruleset"))
_MARK_KEYS = {"entries", "candidates", "progress"}
# A longer text is too slow to try as every genre.
_LONGEST_TRIED = 10_000


def _text(asked: Asked) -> str:
    try:
        content = base64.b64decode(asked.get("bytes", str), validate=True)
    except ValueError:
        raise PuzzleError("the request needs 'bytes', in base64") from None
    return "".join(decoded(io.BufferedReader(io.BytesIO(content)), ""))


def _read(document: Document, rules: Ruleset | None) -> list[Puzzle | Unreadable]:
    """The chosen genre is for what names none: a puzzle that names another is still read."""
    found = [*read_puzzles(document, rules)]
    if not any(map(_names_another_genre, found)):
        return found
    unaided = [*read_puzzles(document)]
    if len(unaided) != len(found):
        return found
    return [other if _names_another_genre(one) else one for one, other in zip(found, unaided, strict=True)]


def _names_another_genre(found: Puzzle | Unreadable) -> bool:
    return isinstance(found, Unreadable) and found.error.cause.endswith("was asked for")


def _name(id: str) -> str:
    return "" if id == UNNAMED else re.sub(f"^{UNNAMED}#", "Puzzle ", id)


def _titled(puzzle: Puzzle) -> Puzzle:
    """An id is lost on the page, and may be all that tells the puzzles of a collection apart."""
    if puzzle.title or puzzle.id == UNNAMED:
        return puzzle
    return make_puzzle({**puzzle.to_dict(), "title": _name(puzzle.id)}, puzzle.id, None)


def _entry(found: Puzzle | Unreadable) -> Reply:
    """A puzzle is spelt as the play screen will have it, so that opening it finds the same game."""
    if isinstance(found, Unreadable):
        return {"name": _name(found.id), "problem": for_page(found.error), "needsGenre": needs_genre(found.error)}
    try:
        puzzle = _titled(found)
        if _MARK_KEYS.isdisjoint(puzzle.to_dict()):
            return {"puzzle": puzzle.to_dict(), "marks": []}
        shown = opened(Game(puzzle))
    except PuzzleError as error:
        return _entry(Unreadable(found.id, error))
    return {"puzzle": shown["puzzle"], "marks": shown["marks"]}


def _fit(found: list[Puzzle | Unreadable]) -> tuple[int, int]:
    """How many puzzles were read, and how many of those with nothing left unread."""
    puzzles = [one for one in found if isinstance(one, Puzzle)]
    return len(puzzles), sum("unread" not in puzzle.to_dict() for puzzle in puzzles)


def _genres_that_fit(document: Document, found: list[Puzzle | Unreadable], own: Ruleset | None) -> list[str]:
    """Those as which the most can be read, if that is more than was found."""
    if len(document.text) > _LONGEST_TRIED:
        return []
    ids = [own.id, *genre_ids()] if own else genre_ids()
    fits = {id: _fit(_read(document, rules_called(id, own))) for id in ids}
    best = max(fits.values())
    return [id for id, fit in fits.items() if fit == best] if best > _fit(found) else []


def paste(asked: Asked) -> Reply:
    text = _text(asked)
    if _RULES_KEY.search(text) and not _PUZZLE_KEY.search(text):
        return {"rules": tidied(text)}
    genre = asked.get("genre", str, "")
    document = Document(text, id=PurePath(asked.get("name", str, "")).stem or UNNAMED)
    found = _read(document, rules_called(genre, asked.own) if genre else None)
    if not found:
        raise PuzzleError("there is no puzzle in it")
    is_unsure = any(isinstance(one, Unreadable) and needs_genre(one.error) for one in found)
    fits = _genres_that_fit(document, found, asked.own) if is_unsure else []
    return {"entries": [*map(_entry, found)], "fits": fits}
