"""A genre, as its file in `rules/` describes it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from deduce.board.edges import Nouns
from deduce.core.ladder import Rung, WhatIfLevel, WhatIfPrices
from deduce.core.puzzle import FieldError, unknown
from deduce.genres.data import RULES, read_yaml
from deduce.mechanics import MECHANICS, techniques_for
from deduce.mechanics.base import Mechanic, TechniqueSpec

_LARGEST_NUMBER = 999


@dataclass(frozen=True)
class GridShape:
    # Digits are givens, from 1 to the side. Numbers, islands, pearls and balls are clues. Centres need no grid.
    holds: tuple[str, ...]
    least: int
    most: int
    square: bool
    # The largest number that a cell may hold.
    largest: int

    @property
    def holds_digits(self) -> bool:
        return "digits" in self.holds


@dataclass(frozen=True)
class LadderEntry:
    rung: Rung
    spec: TechniqueSpec
    options: Mapping[str, Any]


@dataclass(frozen=True)
class Ruleset:
    id: str
    name: str
    credit: str
    rules: tuple[str, ...]
    grid: GridShape
    nouns: Nouns
    # Rows and columns of the small random puzzles on which the genre is tested.
    sample_sizes: tuple[tuple[int, int], ...]
    mechanics: Mapping[type[Mechanic], Mapping[str, Any]]
    ladder: tuple[LadderEntry, ...]
    what_ifs: WhatIfPrices


def genre_ids() -> list[str]:
    return sorted(path.stem for path in RULES.glob("*.yaml"))


@cache
def ruleset(genre: str) -> Ruleset:
    if genre not in genre_ids():
        raise FieldError(unknown("genre", genre, genre_ids()), "genre")
    data = read_yaml(RULES / f"{genre}.yaml")
    mechanics = {MECHANICS[name]: _keywords(options) for item in data["mechanics"] for name, options in item.items()}
    specs = techniques_for(mechanics)
    grid, what_if = data["grid"], data["what-if"]
    least, most = grid["sides"]
    return Ruleset(
        id=genre,
        name=data["name"],
        credit=data["credit"],
        rules=tuple(data["rules"]),
        grid=GridShape(
            tuple(grid["holds"]), least, most, grid.get("square", False), grid.get("largest", _LARGEST_NUMBER)
        ),
        nouns=Nouns(**data.get("words", {})),
        sample_sizes=tuple((rows, columns) for rows, columns in data["sample-sizes"]),
        mechanics=mechanics,
        ladder=tuple(_entry(specs, **_keywords(item)) for item in data["ladder"]),
        what_ifs=WhatIfPrices(tuple(WhatIfLevel(**level) for level in what_if["levels"]), what_if["nested"]),
    )


def _keywords(options: Mapping[str, Any]) -> dict[str, Any]:
    return {key.replace("-", "_"): value for key, value in options.items()}


def _entry(
    specs: Mapping[str, TechniqueSpec], technique: str, difficulty: float, routine: bool = False, **options: Any
) -> LadderEntry:
    spec = specs[technique]
    return LadderEntry(Rung(spec.id, spec.name, difficulty, routine), spec, options)
