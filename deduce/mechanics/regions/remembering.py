"""Trials meet the same region again and again. A technique that found nothing in it need not look twice."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.regions.arrow_region import ArrowRegion
from deduce.reasoning.reach import OnEach

_MOST_REMEMBERED = 50_000


class Remembering(Technique):
    """For a technique that reads nothing but a region's cells and its arrow's digit.

    It is shown what `view` makes of each region, unless that is None.
    """

    is_incremental = True

    def __init__(
        self,
        regions: Callable[[State], Sequence[ArrowRegion]],
        technique: OnEach[Any],
        view: Callable[[ArrowRegion], object] = lambda region: region,
    ) -> None:
        self.work = technique.work
        self._regions = regions
        self._technique = technique
        self._view = view
        self._quiet: set[tuple[int, ...]] = set()

    def units(self) -> Sequence[None]:
        return [None]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        if len(self._quiet) > _MOST_REMEMBERED:
            self._quiet.clear()
        for region in self._regions(state):
            if region.key in self._quiet:
                continue
            seen = self._view(region)
            findings = [] if seen is None else [*self._technique.find_in(seen)]
            if not findings:
                self._quiet.add(region.key)
            yield from findings
