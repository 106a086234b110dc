"""The frame of an ID, and what each game allows in it."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from deduce.engine.puzzle import PuzzleError, quoted
from deduce.formats.tatham import games
from deduce.formats.tatham.codes import GameId
from deduce.formats.tatham.solo import read_solo

_ID = re.compile(r"([0-9]{1,4})(?:x([0-9]{1,4}))?([^:#]*)([:#])(.*)")


class _Game(NamedTuple):
    name: str
    read: Callable[[GameId], Mapping[str, Any]]
    # What may follow the size. Most of it only told the generator what to make.
    settings: str = r"(d.)?"
    # The start of an ID that could be of no other game of the collection, from the end of its first number.
    look: str | None = None


_SIZE = r"(x[0-9]+)?"
_GAMES = {
    "slitherlink": _Game("loopy", games.read_loopy, r"(t[0-9]+)?(d.)?", _SIZE + r"t[0-9]+(d.)?:"),
    "masyu": _Game("pearl", games.read_pearl, r"(d.)?n?"),
    "hashi": _Game(
        "bridges",
        games.read_bridges,
        r"(i[0-9]+)?(e[0-9]+)?(m[0-9]+)?L?(d.)?",
        _SIZE + r"(i[0-9]+e[0-9]+)?m[0-9]+L?(d[0-9])?:[^_]*$",
    ),
    "galaxies": _Game("galaxies", games.read_galaxies),
    "sudoku": _Game("solo", read_solo, r"(j|x|k|a|r[0-9]|md?[0-9]|d.)*", _SIZE + r"(x(?![0-9])|[jk].*:.*,)"),
    "akari": _Game("lightup", games.read_lightup, r"(b[0-9]+)?(s[0-9])?r?(d.)?", _SIZE + r"b[0-9]+s[0-9](d.)?:"),
    "binairo": _Game("unruly", games.read_unruly, r"u?(d.)?", r"x[0-9]+u(d.)?:"),
    "hitori": _Game("singles", games.read_singles),
    "kenken": _Game("keen", games.read_keen, r"(d.)?m?", r"(d.)?m?:[_a-z0-9]+,([asmd][0-9]+)+$"),
    "kurodoko": _Game("range", games.read_range, ""),
    "nonogram": _Game("pattern", games.read_pattern, "", r"x[0-9]+:[0-9.]*/[0-9./]*(,[a-zA-Z]+)?$"),
    "tents": _Game("tents", games.read_tents, look=r"x[0-9]+(d.)?:[_a-z]+(,[0-9]+){4,}$"),
    "towers": _Game("towers", games.read_towers, look=r"(d.)?:([0-9]*/){7,}[0-9]*(,[_a-z0-9]+)?$"),
}
GAMES = {game.name: genre for genre, game in _GAMES.items()}
_EXTRA_RULES = {
    "slitherlink": {r"t0*[1-9]": "a grid that is not of squares"},
    "hashi": {"L": "a ban on cycles", r"m(?!2(?![0-9]))": "a limit other than two bridges between islands"},
}


def read_game_id(text: str, genre: str | None) -> Mapping[str, Any]:
    match = _ID.fullmatch(text)
    if match is None:
        raise PuzzleError("this is not a game ID, which is a size, a colon and the clues, as in 4x3t0:3a20b2a3a1a")
    first, second, settings, joint, description = match.groups()
    if joint == "#":
        raise PuzzleError("this is a random seed, which only Tatham's own program can expand; copy the game ID instead")
    genre = genre or _guess(text[len(first) :])
    genre = "sudoku" if genre in ("jigsaw", "killer") else genre
    if genre not in _GAMES:
        raise PuzzleError(f"a game ID can't hold a {genre} puzzle, only {', '.join(_GAMES)}")
    if not re.fullmatch(_GAMES[genre].settings, settings):
        raise PuzzleError(f"this game ID's settings, {quoted(settings)}, are not those of {genre}")
    for pattern, rule in _EXTRA_RULES.get(genre, {}).items():
        if re.search(pattern, re.sub(r"(?<!m)d.", "", settings)):
            raise PuzzleError(f"this game ID has {rule}, so it is not plain {genre}")
    return _GAMES[genre].read(GameId(genre, int(first), int(second or first), settings, description))


def _guess(text: str) -> str:
    for genre, game in _GAMES.items():
        if game.look and re.match(game.look, text):
            return genre
    raise PuzzleError(f"a game ID does not name its game; give --genre, one of {', '.join(_GAMES)}")
