"""How hard a solve was, read from its full log."""

from collections.abc import Sequence

from deduce.core.steps import Move
from deduce.results import Grade, Rating

_GRADES: tuple[tuple[float, Grade], ...] = ((2.5, "easy"), (4.0, "medium"), (6.5, "hard"), (8.5, "expert"))


def rate_moves(moves: Sequence[Move]) -> Rating:
    hardest = max((move.rung for move in moves), key=lambda rung: rung.difficulty, default=None)
    score = hardest.difficulty if hardest else 0.0
    return Rating(
        score=score,
        grade=next((grade for below, grade in _GRADES if score < below), "extreme"),
        # A step takes longer to find when it is one of few on offer.
        effort=round(sum(move.rung.difficulty / move.choices**0.5 for move in moves), 1),
        hardest=hardest.id if hardest else None,
    )
