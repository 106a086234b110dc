"""puzz.link and pzv.jp links: `HOST?NAME/[v:TEXT/][FLAGS/]WIDTH/HEIGHT/BODY`. The host does not matter."""

import re
from collections.abc import Callable, Mapping
from itertools import groupby, product
from string import ascii_lowercase, digits
from typing import Any

from deduce.board.grid import Grid
from deduce.board.tokens import ANY_COUNT, BLACK, WHITE
from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.blank import Blank
from deduce.rulebook.cells import BLANK

_GENRES = {
    **dict.fromkeys(("slither", "slitherlink"), "slitherlink"),
    **dict.fromkeys(("mashu", "masyu", "pearl"), "masyu"),
    **dict.fromkeys(("hashi", "hashikake", "bridges"), "hashi"),
    "tentaisho": "galaxies",
    "sudoku": "sudoku",
}
LINKED_GENRES = (*dict.fromkeys(_GENRES.values()),)
_FULL_LOOP = {"slitherlink": "the loop visits every dot", "masyu": "the loop visits every cell"}
_SETTINGS = re.compile(r"^(?:\w+=[^&/]*&)*")
_SKIP = r"(?P<skip>[g-z])"

Tokens = Callable[[str], list[str]]


def _slither(code: str) -> list[str]:
    if code == ".":  # a "?" asks nothing of the loop
        return [BLANK]
    gaps, number = divmod(int(code, 16), 5)
    return [str(number), *[BLANK] * gaps]


def _number(code: str) -> list[str]:
    return [ANY_COUNT if code == "." else str(int(code.lstrip("-"), 16))]


def _pearls(code: str) -> list[str]:
    return [(BLANK, WHITE, BLACK)[int(code, 27) // weight % 3] for weight in (9, 3, 1)]


def _centre(code: str) -> list[str]:
    return ["centre", *[BLANK] * (int(code, 16) // 2)]


_CODES: dict[str, tuple[str, Tokens]] = {
    "slitherlink": (_SKIP + r"|[0-9a-e.]", _slither),
    "masyu": (r"[0-9a-q]", _pearls),
    "hashi": (_SKIP + r"|[0-9a-f.]|-[0-9a-f]{2}", _number),
    "sudoku": (_SKIP + r"|[0-9a-f.]|-[0-9a-f]{2}", _number),
    "galaxies": (_SKIP + r"|[0-9a-f]", _centre),
}


def read_link(query: str) -> Mapping[str, Any]:
    """`query` is all that follows the question mark."""
    name, *fields = _SETTINGS.sub("", query).split("/")
    name = re.sub(r"_(edit|play)$", "", name.lower())
    if name.startswith("pzprv"):
        raise PuzzleError("this link is a saved game (pzprv3), which can't be read; use the site's Export URL instead")
    if name not in _GENRES:
        known = "slither, mashu, hashi, tentaisho and sudoku"
        raise PuzzleError(f"this link is of the kind {quoted(name)}, whose rules are not known; {known} links are read")
    genre = _GENRES[name]
    if fields and fields[0].startswith("v:"):
        rules = f" ({quoted(fields[0][2:])})" * bool(fields[0][2:])
        raise PuzzleError(f"this link is marked 'v:' for variant rules{rules}, so it is not plain {genre}")
    if fields and re.fullmatch(r"[A-Za-z]+", flags := fields[0]):
        meaning = f", that {_FULL_LOOP[genre]}" if "f" in flags and genre in _FULL_LOOP else ""
        raise PuzzleError(f"this link has the extra rule {quoted(flags)}{meaning}, so it is not plain {genre}")
    if len(fields) < 2 or not all(re.fullmatch(r"[0-9]{1,4}", side) for side in fields[:2]):
        raise PuzzleError(f"this link has no size; after {name}/ it needs WIDTH/HEIGHT/ and then the puzzle")
    if len(fields) == 2 or not fields[2]:
        raise PuzzleError("this link has a size but no clues; it may have been cut short")
    blank = Blank(genre, int(fields[1]), int(fields[0]))
    tokens, rest = _decode(genre, fields[2], blank.places)
    # After the centres comes a mask with a bit for each cell that is no part of the puzzle.
    if genre == "galaxies" and re.match(r"0*[1-9a-v]", rest[: -(-blank.cells // 5)]):
        raise PuzzleError("this link has holes (cells outside the puzzle), so it is not plain galaxies")
    if genre == "sudoku" and ANY_COUNT in tokens:
        tokens = [BLANK if token == ANY_COUNT else token for token in tokens]
    return blank.filled(tokens)


def puzz_link(fields: Mapping[str, Any]) -> str:
    genre = fields["genre"]
    if genre == "galaxies":
        grid = Grid(*fields["size"])
        centres = {*map(grid.point, fields["centres"])}
        codes = ["0" * (at in centres) for at in product(range(2 * grid.rows - 1), range(2 * grid.columns - 1))]
    else:
        tokens = fields["grid"].split()
        grid = Grid(rows := fields["grid"].count("\n"), len(tokens) // rows)
        codes = _pearl_codes(tokens) if genre == "masyu" else [*map(_number_code, tokens)]
    runs = ([*run] for _, run in groupby(codes, bool))
    body = "".join("".join(run) or "z" * ((len(run) - 1) // 20) + chr(ord("g") + (len(run) - 1) % 20) for run in runs)
    name = next(name for name, its in _GENRES.items() if its == genre)
    return f"https://puzz.link/p?{name}/{grid.columns}/{grid.rows}/{body}"


def _number_code(token: str) -> str:
    return {BLANK: "", ANY_COUNT: "."}[token] if not token.isdigit() else "-" * (int(token) > 15) + f"{int(token):x}"


def _pearl_codes(tokens: list[str]) -> list[str]:
    threes = (
        "".join(str((BLANK, WHITE, BLACK).index(t)) for t in tokens[at : at + 3]) for at in range(0, len(tokens), 3)
    )
    return [(digits + ascii_lowercase)[int(three.ljust(3, "0"), 3)] for three in threes]


def _decode(genre: str, body: str, places: int) -> tuple[list[str], str]:
    """The tokens, and what is left of the body once the grid is full."""
    pattern, meaning = re.compile(_CODES[genre][0]), _CODES[genre][1]
    tokens: list[str] = []
    at = 0
    while at < len(body) and len(tokens) < places:
        if not (match := pattern.match(body, at)):
            raise PuzzleError(f"character {at + 1} of this link's clues, {quoted(body[at])}, means nothing in {genre}")
        tokens += [BLANK] * (int(match[0], 36) - 15) if match.lastgroup == "skip" else meaning(match[0])
        at = match.end()
    return tokens, body[at:]
