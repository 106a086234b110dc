"""This package's techniques, each with its name and summary."""

from functools import partial

from deduce.mechanics.balls.cases import BallCases
from deduce.mechanics.balls.crossed import Corner, Elbow, Staircase
from deduce.mechanics.balls.following import FollowTheBall
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.balls.resting import RestingPlace
from deduce.mechanics.balls.rolling import (
    DeeperNeighbour,
    DepthCeiling,
    DepthRange,
    MustMove,
    PhantomBall,
    StackedBalls,
    ZeroBall,
)
from deduce.mechanics.base import TechniqueSpec

_spec = partial(TechniqueSpec, requires=(RollingBalls,))

TECHNIQUES = [
    _spec("zero-ball", "Zero ball", "A 0 has a floor, with no cliff at either end.", make=ZeroBall, many="zeros"),
    _spec(
        "stacked-balls",
        "Stacked balls",
        "A ball falls onto another with its arrow only if its number is one more.",
        make=StackedBalls,
        many="stacked balls",
    ),
    _spec(
        "must-move", "Must move", "A ball that is not a 0 has only one move left.", make=MustMove, many="forced moves"
    ),
    _spec(
        "deeper-neighbour",
        "Deeper neighbour",
        "A ball can't roll onto the track of another that would give it the wrong depth.",
        make=DeeperNeighbour,
        many="neighbouring balls",
    ),
    _spec(
        "phantom-ball",
        "Phantom ball",
        "The cell that a ball must go to next acts as a ball with a number one less.",
        make=PhantomBall,
        many="phantoms",
    ),
    _spec(
        "follow-the-ball",
        "Follow the ball",
        "Row after row, a ball has only one move that can give its number.",
        make=FollowTheBall,
        many="forced tracks",
    ),
    _spec(
        "depth-range",
        "Depth range",
        "Working up from the frame and the walls shows how far a ball could drop from a cell, which rules moves out.",
        make=DepthRange,
        many="depth notes",
    ),
    _spec(
        "depth-ceiling",
        "Depth ceiling",
        "No route may take a ball past its number, even one that is not its deepest.",
        make=DepthCeiling,
        many="depth limits",
    ),
    _spec(
        "resting-place",
        "Resting place",
        "All of a ball's deepest routes pass through one cell.",
        make=RestingPlace,
        many="resting places",
    ),
    _spec(
        "elbow", "Elbow", "A 1 that points at the side of a 0 falls into its cell and stops.", make=Elbow, many="elbows"
    ),
    _spec(
        "corner-ones",
        "Corner",
        "Two 1s that point at one cell both fall or both roll off. Either way they need the same two walls.",
        make=Corner,
    ),
    _spec(
        "staircase",
        "Staircase",
        "A ball on a floor rolls away from where an equal ball under it points.",
        make=Staircase,
    ),
    _spec(
        "ball-cases",
        "Ball cases",
        "Of a ball's few deepest routes, some go wrong at once, and the rest agree on a border.",
        make=BallCases,
        many="short looks at a ball's routes",
    ),
]
