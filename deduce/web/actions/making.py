"""New puzzles."""

from deduce.author.generating import generate_one
from deduce.author.orders import Order, read_size, seed_for
from deduce.engine.puzzle import PuzzleError
from deduce.rulebook.fields import make_puzzle
from deduce.solving.solve import Solve
from deduce.web.asking import OPTIONS, Asked, Reply


def _advice(order: Order) -> str:
    if order.level:
        return "Try again, or choose an easier grade or another size: a larger grid has more room for hard steps."
    return "Try again, or choose another size or grade."


def new_puzzle(asked: Asked) -> Reply:
    """If the grade is not found in time, the nearest puzzle is given, and the message says so."""
    rules = asked.rules
    grid = read_size(asked.get("size", str, "") or None, rules)
    order = Order(rules, grid, OPTIONS, asked.get("grade", str, "") or None)
    made = generate_one(order, seed_for(None), 1)
    puzzle = made.puzzle or made.nearest
    rating = made.rating or (Solve(puzzle, OPTIONS).rating if puzzle else None)
    if not (puzzle and rating):
        raise PuzzleError(f"no {order} was found in time. {_advice(order)}")
    title = f"A new {rating.grade} {grid.rows}x{grid.columns}"
    shortfall = f"No {order} was found in time. The nearest, which is {rating.grade}, is in your puzzles."
    return {
        "puzzle": make_puzzle({**puzzle.to_dict(), "title": title}, made.id, None).to_dict(),
        "message": f"Your {order} is ready." if order.is_met(rating) else f"{shortfall} {_advice(order)}",
    }
