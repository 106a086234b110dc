"""One package for each rule idea, and the catalogue of them that rule sets draw on."""

from deduce.mechanics import (
    advanced,
    balls,
    cages,
    counts,
    galaxies,
    highways,
    houses,
    islands,
    loop,
    network,
    pearls,
    plugged,
    regions,
    runs,
    trails,
    variants,
)
from deduce.mechanics.balls.mechanic import RollingBalls
from deduce.mechanics.base import Mechanic, Mix, TechniqueSpec
from deduce.mechanics.cages.mechanic import Cages
from deduce.mechanics.counts.mechanic import SideCount
from deduce.mechanics.galaxies.mechanic import Galaxies
from deduce.mechanics.highways.mechanic import Highways
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.joint import islands_on_network, runs_on_loop, runs_on_network
from deduce.mechanics.loop.mechanic import SingleLoop
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.mechanics.pearls.mechanic import Pearls
from deduce.mechanics.regions.arrowed import ArrowRegions
from deduce.mechanics.regions.pieces import Pieces
from deduce.mechanics.regions.walled import UnknownRegions
from deduce.mechanics.runs.mechanic import RunLength
from deduce.mechanics.trails.mechanic import Trails
from deduce.mechanics.trails.signposts import Signposts
from deduce.mechanics.variants.mechanic import Variants

# Each comes after those that it builds on.
MECHANICS: dict[str, type[Mechanic]] = {
    "houses": Houses,
    "cages": Cages,
    "variants": Variants,
    "unknown-regions": UnknownRegions,
    "arrow-regions": ArrowRegions,
    "pieces": Pieces,
    "trails": Trails,
    "signposts": Signposts,
    "single-loop": SingleLoop,
    "connected-network": ConnectedNetwork,
    "run-length": RunLength,
    "side-count": SideCount,
    "pearls": Pearls,
    "islands": Islands,
    "galaxies": Galaxies,
    "highways": Highways,
    "rolling-balls": RollingBalls,
}

_TECHNIQUES = [
    *houses.TECHNIQUES,
    *advanced.TECHNIQUES,
    *cages.TECHNIQUES,
    *variants.TECHNIQUES,
    *highways.TECHNIQUES,
    *trails.TECHNIQUES,
    *regions.TECHNIQUES,
    *plugged.TECHNIQUES,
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
TECHNIQUE_IDS = frozenset(spec.id for spec in _TECHNIQUES)


def techniques_for(mix: Mix) -> dict[str, TechniqueSpec]:
    """By id. One id may have a version for each mix of mechanics."""
    return {spec.id: spec for spec in _TECHNIQUES if all(kind in mix for kind in spec.requires) and spec.fits(mix)}
