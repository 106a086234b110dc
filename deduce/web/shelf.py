"""What the page shows without asking the engine. The server makes each file on demand; a built site holds them all."""

import json
from collections.abc import Callable
from functools import partial

from deduce.api import load
from deduce.drawing.svg.scene import board_styles
from deduce.output.html.assets import asset
from deduce.output.html.parts import shown_example
from deduce.rulebook.catalogue import genre_ids
from deduce.rulebook.data import bundled_puzzles
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.web.asking import rules_called
from deduce.web.genres import bundled, cards, described
from deduce.web.opened import opened
from deduce.web.studio.drafts import starter


def _catalogue(own: Ruleset | None) -> str:
    return json.dumps({"genres": cards(own), "puzzles": bundled(), "own": own.id if own else ""})


def _genre(id: str, own: Ruleset | None) -> str:
    return json.dumps(described(rules_called(id, own)))


def _example(id: str, own: Ruleset | None) -> str:
    """It is apart from the genre, since a user's rules must have one generated."""
    return json.dumps(shown_example(rules_called(id, own)))


def _starter(id: str, own: Ruleset | None) -> str:
    return json.dumps(starter(rules_called(id, own)))


def _bundled(name: str) -> str:
    return json.dumps(opened(Game(load(bundled_puzzles()[name]))))


def shelf(own: Ruleset | None = None) -> dict[str, Callable[[], str]]:
    """What makes each file, by its path under `shelf/`."""
    own = own if own and own.written else None
    ids = [*genre_ids(), own.id] if own else genre_ids()
    return {
        "board.css": board_styles,
        "page.css": partial(asset, "page.css"),
        "catalogue.json": partial(_catalogue, own),
        **{f"genres/{id}.json": partial(_genre, id, own) for id in ids},
        **{f"examples/{id}.json": partial(_example, id, own) for id in ids},
        **{f"starters/{id}.json": partial(_starter, id, own) for id in ids},
        **{f"puzzles/{name}.json": partial(_bundled, name) for name in bundled_puzzles()},
    }
