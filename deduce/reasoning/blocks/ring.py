"""The ways in which blocks can lie round a ring. Each is a picture with no unknown cell."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from deduce.reasoning.blocks.packing import CLEAR, FILLED, UNKNOWN, Lengths, runs_in

_RINGS_REMEMBERED = 20_000


def arcs(picture: str, signs: str = FILLED) -> list[list[int]]:
    """The runs of cells with these signs, each clockwise. One may pass the picture's end."""
    runs = [[*run] for run in runs_in(picture, signs)]
    if len(runs) > 1 and picture[0] in signs and picture[-1] in signs:
        return [*runs[1:-1], runs[-1] + runs[0]]
    return runs


@lru_cache(_RINGS_REMEMBERED)
def _every_fit(size: int, lengths: Lengths) -> list[str]:
    def is_right(picture: str) -> bool:
        found = [*map(len, arcs(picture))]
        return len(found) == len(lengths) and all(found.count(each) >= lengths.count(each) for each in lengths if each)

    return [*filter(is_right, map("".join, product(FILLED + CLEAR, repeat=size)))]


@lru_cache(_RINGS_REMEMBERED)
def fits(picture: str, lengths: Lengths) -> tuple[str, ...]:
    return tuple(fit for fit in _every_fit(len(picture), lengths) if agrees(fit, picture))


def agrees(fit: str, picture: str) -> bool:
    return all(sign in (UNKNOWN, own) for own, sign in zip(fit, picture, strict=True))


def shared(pictures: Sequence[str]) -> str:
    """The signs on which they all agree."""
    return "".join(signs[0] if len({*signs}) == 1 else UNKNOWN for signs in zip(*pictures, strict=True))
