"""One package for each rule idea, and the catalogue of them that rule sets draw on."""

from collections.abc import Collection

from deduce.mechanics import balls, counts, galaxies, houses, islands, loop, network, pearls, runs
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.base import Mechanic, TechniqueSpec
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.joint import islands_on_network, runs_on_loop, runs_on_network
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.mechanics.pearls.mechanic import Pearls
from deduce.mechanics.runs.mechanic import RunLength

MECHANICS: dict[str, type[Mechanic]] = {
    "houses": Houses,
    "single-loop": SingleLoop,
    "connected-network": ConnectedNetwork,
    "run-length": RunLength,
    "side-count": SideCount,
    "pearls": Pearls,
    "islands": Islands,
    "galaxies": Galaxies,
    "rolling-balls": RollingBalls,
}

_TECHNIQUES = [
    *houses.TECHNIQUES,
    *loop.TECHNIQUES,
    *network.TECHNIQUES,
    *counts.TECHNIQUES,
    *pearls.TECHNIQUES,
    *islands.TECHNIQUES,
    *galaxies.TECHNIQUES,
    *islands_on_network.TECHNIQUES,
    *balls.TECHNIQUES,
    *runs.TECHNIQUES,
    *runs_on_loop.TECHNIQUES,
    *runs_on_network.TECHNIQUES,
]


def techniques_for(mechanics: Collection[type[Mechanic]]) -> dict[str, TechniqueSpec]:
    """By id. One id may have a version for each mix of mechanics."""
    return {spec.id: spec for spec in _TECHNIQUES if all(needed in mechanics for needed in spec.requires)}
