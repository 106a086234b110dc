"""A puzzle to play."""

from deduce.rulebook.game import Game
from deduce.web.asking import Asked, Reply, one_puzzle
from deduce.web.opened import opened


def open_puzzle(asked: Asked) -> Reply:
    rules = asked.rules if asked.get("genre", str, "") else None
    return opened(Game(one_puzzle(asked.get("text", str), rules)))
