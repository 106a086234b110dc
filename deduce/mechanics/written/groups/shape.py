"""The rules that measure groups, on one board."""

from collections.abc import Collection
from functools import cached_property

from deduce.engine.technique import Technique
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.groups.faults import BrokenQuota
from deduce.mechanics.written.groups.reading import QuotaReader
from deduce.mechanics.written.groups.surveyor import Surveyor
from deduce.mechanics.written.shape import Shape


class Groups(Shape):
    @cached_property
    def _reader(self) -> QuotaReader:
        return QuotaReader(self.rules)

    @cached_property
    def surveyors(self) -> list[Surveyor]:
        return [Surveyor(land, quotas) for land, quotas in self._reader.quotas.items() if quotas]

    def covered(self) -> Collection[Demand]:
        return self._reader.stated

    def clash_detectors(self) -> list[Technique]:
        return [BrokenQuota(self.surveyors)]
