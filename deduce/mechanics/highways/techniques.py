"""This package's techniques, each with its name and summary."""

from collections.abc import Callable
from functools import partial

from deduce.engine.technique import Technique
from deduce.mechanics.base import TechniqueSpec, when
from deduce.mechanics.highways.board import HighwayBoard
from deduce.mechanics.highways.connecting import Corridor, StayConnected
from deduce.mechanics.highways.counting import HashiCount
from deduce.mechanics.highways.homeward import HomewardBound, LoneHighway
from deduce.mechanics.highways.joining import Kissing, NoWayBack
from deduce.mechanics.highways.linking import BeltBorder, ClosedRoad, LaunchPad
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.highways.parity import LaneParity
from deduce.mechanics.highways.tolls import BranchCount, TollCount
from deduce.mechanics.highways.traffic import ThroughTraffic
from deduce.mechanics.network.mechanic import ConnectedNetwork

_spec = partial(TechniqueSpec, requires=(Highways,))


def _on_board(make: Callable[[HighwayBoard], Technique]) -> Callable[[Highways], Technique]:
    return lambda highways: make(highways.board)


TECHNIQUES = [
    _spec(
        "closed-road",
        "Closed road",
        "No lane crosses a belt, or joins two planets or moons directly.",
        make=ClosedRoad,
        many="closed roads",
    ),
    _spec(
        "belt-border",
        "Belt border",
        "The two sides of a belt are in different galaxies.",
        make=BeltBorder,
        many="belts",
        fits=when(Highways, belts_part_galaxies=True),
        rungs=[(1.1, {})],
    ),
    _spec(
        "launch-pad",
        "Launch pad",
        "A highway's first cell is in its planet's galaxy, so every planet has a pair.",
        make=LaunchPad,
        many="cells beside planets",
    ),
    _spec(
        "hashi-count",
        "Hashi count",
        "The other sides of a planet or moon leave only some counts for this one.",
        make=_on_board(HashiCount),
        many="counts at planets and moons",
    ),
    _spec(
        "through-traffic",
        "Through traffic",
        "A plain cell has one highway or two, and each comes in and goes out.",
        make=_on_board(ThroughTraffic),
        many="highways passing through",
    ),
    _spec(
        "homeward-bound",
        "Homeward bound",
        "Each highway in a cell has a way home that stays in the galaxy.",
        make=_on_board(HomewardBound),
        many="ways home",
    ),
    _spec(
        "kiss",
        "Kiss",
        "Where each side has one lane, two highways bend apart, each with a way home.",
        make=_on_board(Kissing),
        many="kisses",
    ),
    _spec(
        "corridor",
        "Corridor",
        "A cell needs a way home over open borders, and the only one has a lane.",
        make=Corridor,
        many="corridors",
    ),
    _spec(
        "no-way-back",
        "No way back",
        "A highway can't loop, meet itself, or leave a galaxy twice.",
        make=_on_board(NoWayBack),
        many="wrong turnings",
    ),
    _spec(
        "toll-count",
        "Toll count",
        "As many lanes leave a galaxy as its planet's number.",
        make=_on_board(partial(TollCount, sees_tips=False)),
        many="counts round galaxies",
    ),
    _spec(
        "tips-and-necks",
        "Tips and necks",
        "A highway leaves from each tip of a galaxy, and at most two from any cell.",
        make=_on_board(partial(TollCount, sees_tips=True)),
        many="tips of galaxies",
    ),
    _spec(
        "stay-connected",
        "Stay connected",
        "No lane may finish a group of planets short of the whole.",
        requires=(Highways, ConnectedNetwork),
        make=StayConnected,
        many="links to the network",
        fits=lambda mix: mix.get(ConnectedNetwork, {}).get("along") == "lanes",
    ),
    _spec(
        "lane-parity",
        "Parity",
        "The lanes that leave an area are odd or even as its highway ends are.",
        make=_on_board(LaneParity),
        many="odd and even counts",
    ),
    _spec(
        "lone-highway",
        "Lone highway",
        "In the galaxy of a 1, each cell has just one highway, and no border has two lanes.",
        make=_on_board(LoneHighway),
        many="lone highways",
    ),
    _spec(
        "branch-count",
        "Branch count",
        "As many highways leave a galaxy from one of its branches as come into that branch.",
        make=_on_board(BranchCount),
        many="counts on branches",
    ),
]
