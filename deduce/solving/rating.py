"""How hard a solve was, read from its full log."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from deduce.engine.grades import Rating
from deduce.engine.steps import Move
from deduce.rulebook.ruleset import Ruleset


class Band(NamedTuple):
    """Of scores: the least, and the first that is too high."""

    least: float
    ceiling: float

    def holds(self, score: float) -> bool:
        return self.least <= score < self.ceiling


GRADES: dict[Any, Band] = {
    "easy": Band(0.0, 2.5),
    "medium": Band(2.5, 4.0),
    "hard": Band(4.0, 6.5),
    "expert": Band(6.5, 8.5),
    "extreme": Band(8.5, inf),
}
_PROFILE_LENGTH = 20
# A sudoku takes people about SCALE * search_work ** POWER seconds. From benchmarks/fit_effort.py.
_SCALE, _POWER = 60.3, 0.31
# A step's work grows as this power of its price. Those who grade puzzles count one hard step above many easy ones.
STEEPNESS = 3


def search_work(moves: Sequence[Move], steepness: int = STEEPNESS) -> float:
    """A step takes longer to find if it is hard and much is left to do, and less if there are many ways to see one."""
    work = 0.0
    for done, move in enumerate(moves):
        work += move.rung.difficulty**steepness * (len(moves) - done) / (1 + move.sightings)
    return work


@lru_cache(maxsize=64)
def ladder_version(rules: Ruleset) -> str:
    """It changes with any rung, price or weight."""
    rungs = [(entry.rung.id, entry.rung.difficulty, sorted(entry.options.items())) for entry in rules.ladder]
    weights = rules.what_ifs, _SCALE, _POWER, STEEPNESS
    return hashlib.sha256(repr((sorted(rungs), weights)).encode()).hexdigest()[:8]


def grade_of(score: float) -> Any:
    return next(grade for grade, band in GRADES.items() if score < band.ceiling)


def misstated(rating: Any, steps: Sequence[Any]) -> str | None:
    """How a saved rating disagrees with the steps saved beside it. Their prices are taken on trust."""
    try:
        prices = [float(step["difficulty"]) for step in steps]
        techniques = [step["technique"] for step in steps]
        score = max(prices, default=0.0)
        truths = {
            "score": score,
            "grade": grade_of(score),
            "hardest": techniques[prices.index(score)] if steps else None,
            "hardest_at": prices.index(score) + 1 if steps else None,
            "techniques": dict(Counter(techniques)),
            "profile": [*_profile(prices)],
        }
        wrong = [key for key, truth in truths.items() if rating.get(key, truth) != truth]
    except (AttributeError, KeyError, OverflowError, StopIteration, TypeError, ValueError):
        return "its rating, or the difficulty or technique of a step, can't be read"
    return f"the steps do not give the rating's {wrong[0]}" if wrong else None


def _profile(prices: Sequence[float]) -> tuple[float, ...]:
    """The greatest in each stretch."""
    total = len(prices)
    parts = min(total, _PROFILE_LENGTH)
    return tuple(max(prices[total * part // parts : total * (part + 1) // parts]) for part in range(parts))


def rate_moves(moves: Sequence[Move], rules: Ruleset) -> Rating:
    prices = [move.rung.difficulty for move in moves]
    score = max(prices, default=0.0)
    return Rating(
        score=score,
        grade=grade_of(score),
        effort=round(_SCALE * search_work(moves) ** _POWER, 1),
        hardest=moves[prices.index(score)].rung.id if moves else None,
        hardest_at=prices.index(score) + 1 if moves else None,
        techniques=dict(Counter([move.rung.id for move in moves]).most_common()),
        profile=_profile(prices),
        ladder=ladder_version(rules),
    )
