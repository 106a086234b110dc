"""The frame of a link: `HOST?NAME/[v:TEXT/][FLAGS/]WIDTH/HEIGHT/BODY`. The host does not matter."""

import re
from collections.abc import Mapping
from typing import Any

from deduce.board.tokens import ANY_COUNT
from deduce.engine.english import listing
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.draft import Draft
from deduce.formats.puzzlink.body import Body
from deduce.formats.puzzlink.kinds import KINDS
from deduce.formats.puzzlink.parts import cannot_hold
from deduce.rulebook.cells import BLANK

_GENRES = {name: genre for genre, kind in KINDS.items() for name in kind.names}
_SETTINGS = re.compile(r"^(?:\w+=[^&/]*&)*")


def read_link(query: str) -> Mapping[str, Any]:
    """`query` is all that follows the question mark."""
    name, *fields = _SETTINGS.sub("", query).split("/")
    name = re.sub(r"_(edit|play)$", "", name.lower())
    genre = _genre_of(name)
    if fields and fields[0].startswith("v:"):
        rules = f" ({quoted(named)})" if (named := fields[0].removeprefix("v:")) else ""
        raise PuzzleError(f"this link is marked 'v:' for variant rules{rules}, so it is not plain {genre}")
    flags = fields.pop(0) if fields and re.fullmatch(r"[A-Za-z]+", fields[0]) else ""
    _check_flags(flags, genre)
    if len(fields) < 2 or not all(re.fullmatch(r"[0-9]{1,4}", side) for side in fields[:2]):
        raise PuzzleError(f"this link has no size; after {name}/ it needs WIDTH/HEIGHT/ and then the puzzle")
    if len(fields) == 2 or not fields[2]:
        raise PuzzleError("this link has a size but no clues; it may have been cut short")
    kind = KINDS[genre]
    draft = Draft.empty(genre, int(fields[1]) + kind.rim, int(fields[0]) + kind.rim)
    body = Body("/".join(fields[2:]), genre)
    for part in next((kind.old_forms[flag] for flag in flags if flag in kind.old_forms), kind.parts):
        part.read(body, draft)
    return draft.fields()


def _genre_of(name: str) -> str:
    if name.startswith("pzprv"):
        raise PuzzleError("this link is a saved game (pzprv3), which can't be read; use the site's Export URL instead")
    if name not in _GENRES:
        known = listing(sorted(kind.names[0] for kind in KINDS.values()))
        raise PuzzleError(f"this link is of the kind {quoted(name)}, whose rules are not known; {known} links are read")
    return _GENRES[name]


def _check_flags(flags: str, genre: str) -> None:
    kind = KINDS[genre]
    if extra := "".join(flag for flag in flags if flag not in kind.harmless_flags and flag not in kind.old_forms):
        meaning = "".join(f", that {rule}" for flag, rule in kind.rule_flags.items() if flag in extra)
        raise PuzzleError(f"this link has the extra rule {quoted(extra)}{meaning}, so it is not plain {genre}")


def puzz_link(fields: Mapping[str, Any]) -> str:
    draft = Draft.of(fields)
    kind, grid = KINDS[draft.genre], draft.grid
    body = "".join(part.write(draft) for part in kind.parts)
    _refuse_the_rest(draft)
    return f"https://puzz.link/p?{kind.names[0]}/{grid.columns - kind.rim}/{grid.rows - kind.rim}/{body}"


def _refuse_the_rest(draft: Draft) -> None:
    for cell, token in enumerate(draft.cells):
        if token != BLANK:
            raise cannot_hold(f"the {quoted(token)} at {draft.grid.name(cell)}")
    for side, clues in draft.outside.items():
        if any(clue is not None for clue in clues):
            raise cannot_hold(f"this puzzle's {side!r} clues")
    for name, value in draft.others.get("values", {}).items():
        if value != ANY_COUNT:
            raise cannot_hold(f"the number of {name}")
