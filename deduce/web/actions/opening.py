"""Puzzles to play: pasted, or new."""

from deduce.author.generating import generate_one, seed_for
from deduce.author.orders import Order, read_size
from deduce.engine.english import uncapitalised
from deduce.engine.puzzle import Puzzle, PuzzleError
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game
from deduce.web.asking import OPTIONS, Asked, Reply, one_puzzle
from deduce.web.opened import opened


def open_puzzle(asked: Asked) -> Reply:
    genre = asked.get("genre", str, "")
    rules = asked.own if asked.own and asked.own.id == genre else ruleset(genre) if genre else None
    return opened(Game(one_puzzle(asked.get("text", str), rules)))


def new_puzzle(asked: Asked) -> Reply:
    genre = asked.get("genre", str)
    rules = asked.own if asked.own and asked.own.id == genre else ruleset(genre)
    order = Order(rules, read_size(None, rules), OPTIONS, asked.get("grade", str))
    made = generate_one(order, seed_for(None), 1)
    if made.puzzle is None:
        raise PuzzleError(uncapitalised(made.message or "").removesuffix("."))
    return opened(Game(Puzzle(made.id, {"title": f"A new {order}", **made.puzzle.to_dict()})))
