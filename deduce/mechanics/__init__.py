"""One package for each rule idea, and the catalogue of them. A puzzle imports only those that its rule set names."""

import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib import import_module

from deduce.mechanics.base import Mechanic, TechniqueSpec

# Each comes after those that it builds on.
MECHANICS = {
    "houses": "houses.mechanic.Houses",
    "cages": "cages.mechanic.Cages",
    "variants": "variants.mechanic.Variants",
    "unknown-regions": "regions.walled.UnknownRegions",
    "arrow-regions": "regions.arrowed.ArrowRegions",
    "pieces": "regions.pieces.Pieces",
    "trails": "trails.mechanic.Trails",
    "signposts": "trails.signposts.Signposts",
    "single-loop": "loop.mechanic.SingleLoop",
    "connected-network": "network.mechanic.ConnectedNetwork",
    "run-length": "runs.mechanic.RunLength",
    "side-count": "counts.mechanic.SideCount",
    "pearls": "pearls.mechanic.Pearls",
    "islands": "islands.mechanic.Islands",
    "galaxies": "galaxies.mechanic.Galaxies",
    "highways": "highways.mechanic.Highways",
    "rolling-balls": "balls.mechanic.RollingBalls",
}
# The packages within `written`, each for one shape of rule.
SHAPES = ("distinct", "counts", "connection", "groups", "sight", "runs", "sums", "loops", "plain")
# The modules that list techniques, each with the package of a mechanic that they all require.
LISTS = {
    "houses.techniques": "houses",
    "advanced.techniques": "houses",
    "cages.techniques": "cages",
    "variants.techniques": "variants",
    "highways.techniques": "highways",
    "trails.techniques": "trails",
    "regions.techniques": "regions",
    "plugged.techniques": "plugged",
    "loop.techniques": "loop",
    "network.techniques": "network",
    "counts.techniques": "counts",
    "pearls.techniques": "pearls",
    "islands.techniques": "islands",
    "galaxies.techniques": "galaxies",
    "joint.islands_on_network": "islands",
    "balls.techniques": "balls",
    "runs.techniques": "runs",
    "joint.runs_on_loop": "runs",
    "joint.runs_on_network": "runs",
    **{f"written.{shape}.techniques": "written" for shape in SHAPES},
}


def mechanic(name: str) -> type[Mechanic]:
    module, _, kind = MECHANICS[name].rpartition(".")
    found: type[Mechanic] = getattr(import_module(f"{__name__}.{module}"), kind)
    return found


@cache
def name_of(kind: type[Mechanic]) -> str:
    """Empty for those that hold plug-ins and written rules."""
    return next((name for name, path in MECHANICS.items() if path.endswith(f".{kind.__name__}")), "")


def package_of(kind: type[Mechanic]) -> str:
    return kind.__module__.split(".")[2]


def listed_in(modules: Iterable[str]) -> list[TechniqueSpec]:
    return [spec for module in modules for spec in import_module(f"{__name__}.{module}").TECHNIQUES]


@cache
def technique_ids() -> frozenset[str]:
    return frozenset(spec.id for spec in listed_in(LISTS))


def _is_imported(module: str) -> bool:
    return f"{__name__}.{module}" in sys.modules


@cache
def is_technique(id: str) -> bool:
    """Importing every list takes longer than most solves, so those of the mechanics in use come first."""
    in_use = {path.partition(".")[0] for path in MECHANICS.values() if _is_imported(path.rpartition(".")[0])}
    modules = sorted(LISTS, key=lambda module: (not _is_imported(module), LISTS[module] not in in_use))
    return any(spec.id == id for module in modules for spec in listed_in([module]))


@cache
def specs_for(kinds: frozenset[type[Mechanic]], shapes: tuple[str, ...] = SHAPES) -> list[TechniqueSpec]:
    """The techniques that require no other mechanics. Two may share an id only if they require different ones."""
    packages = {package_of(kind) for kind in kinds}
    unused = {f"written.{shape}.techniques" for shape in SHAPES if shape not in shapes}
    specs = listed_in(module for module, package in LISTS.items() if package in packages and module not in unused)
    for (id, _), times in Counter((spec.id, spec.requires) for spec in specs).items():
        if times > 1:
            raise ValueError(f"two techniques of the same mechanics have the id {id}")
    return [spec for spec in specs if kinds.issuperset(spec.requires)]
