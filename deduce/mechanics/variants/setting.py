"""The names of variant clues, for a diagnosis. The generator can't draw them."""

from typing import Any

from deduce.mechanics.base import Options
from deduce.mechanics.setting import Setter
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.mechanic import Variants

_NOUNS = {"xv": "X or V", "odd": "odd mark", "even": "even mark"}
# These are rules of the whole grid, and not clues in one place.
_GLOBAL = (Shape.FLAG, Shape.NAMES)


def _noun(key: str) -> str:
    return _NOUNS.get(key) or KINDS[key].noun or key.replace("-", " ").removesuffix("s")


class VariantSetter(Setter[Variants]):
    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.nouns = {key: _noun(key) for key, kind in KINDS.items() if kind.shape not in _GLOBAL}

    def entry_id(self, entry: Any) -> str:
        if isinstance(entry, str):
            return entry
        return str(entry.get("at") or entry.get("bulb", entry["cells"])[0])


SETTERS = {Variants: VariantSetter}
