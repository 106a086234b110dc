"""What the page shows without asking the engine. The server makes each file on demand; a built site holds them all."""

import json
from collections.abc import Callable
from functools import partial

from deduce.api import list_genres, list_puzzles, load
from deduce.drawing.svg.scene import board_styles
from deduce.output.html.assets import asset
from deduce.rulebook.data import bundled_puzzles
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.web.opened import opened


def _catalogue(own: Ruleset | None) -> str:
    genres = [{"id": genre.id, "name": genre.name} for genre in list_genres()]
    puzzles = [{"id": puzzle.id, "title": puzzle.title, "genre": puzzle.genre} for puzzle in list_puzzles()]
    return json.dumps({"genres": genres, "puzzles": puzzles, "own": own.id if own and own.written else ""})


def _bundled(name: str) -> str:
    return json.dumps(opened(Game(load(bundled_puzzles()[name]))))


def shelf(own: Ruleset | None = None) -> dict[str, Callable[[], str]]:
    """What makes each file, by its path under `shelf/`."""
    return {
        "board.css": board_styles,
        "page.css": partial(asset, "page.css"),
        "catalogue.json": partial(_catalogue, own),
        **{f"puzzles/{name}.json": partial(_bundled, name) for name in bundled_puzzles()},
    }
