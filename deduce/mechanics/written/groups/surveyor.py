"""How the techniques of groups come by a survey of the position."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence

from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.mechanics.written.groups.land import Land
from deduce.mechanics.written.groups.quotas import Quota
from deduce.mechanics.written.groups.survey import Charter, Survey


class Surveyor:
    """Keeps the survey of the last position that it was shown, since every technique asks for the same one."""

    def __init__(self, land: Land, quotas: Sequence[Quota]) -> None:
        self.land = land
        self.quotas = quotas
        self._measures = {quota.measure for quota in quotas}
        read = [variable for quota in quotas for variable in quota.variables]
        read += [variable for measure in self._measures for variable in measure.variables]
        self._read = [*dict.fromkeys(read)]
        self._last: tuple[list[int], Survey] | None = None

    def survey(self, state: State) -> Survey:
        candidates = state.candidates
        extent, key = self.land.extent(state), [candidates[variable] for variable in self._read]
        if self._last is None or self._last[0] != key:
            self._last = key, Survey(self._charter(candidates), extent)
        elif (earlier := self._last[1]).extent != extent:
            self._last = key, Survey(earlier.charter, extent, earlier)
        return self._last[1]

    def _charter(self, candidates: Sequence[int]) -> Charter:
        measures = {measure: measure.under(candidates) for measure in self._measures}
        binding = [
            quota.under(candidates, measures[quota.measure])
            for quota in self.quotas
            if all(candidates[variable] for variable in quota.guard.variables) and quota.guard.truth(candidates)
        ]
        return Charter(self.land, binding)


class OnGroups(Technique):
    """Looks at each land in turn."""

    work = 8

    def __init__(self, surveyors: Sequence[Surveyor]) -> None:
        self._surveyors = surveyors

    def units(self) -> Sequence[None]:
        return [None] * len(self._surveyors)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return self.find_in(state, self._surveyors[unit].survey(state))

    @abstractmethod
    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]: ...
