"""A survey with a few marks that are only supposed. Its work follows those marks, and not the size of the grid."""

from functools import cached_property

from deduce.engine.facts import union
from deduce.mechanics.written.groups.owners import Owners, settled_clues
from deduce.mechanics.written.groups.survey import Body, Survey, in_order
from deduce.reasoning.terms.areas import Extent


class SupposedSurvey(Survey):
    """It takes its `basis`, the real position, to have no fault. So only the groups near the marks are `affected`."""

    def __init__(self, basis: Survey, extent: Extent) -> None:
        self.basis = basis
        super().__init__(basis.charter, extent)

    def _find_groups(self, earlier: Survey | None) -> None:
        basis, sets = self.basis, self.sets
        self._changed = changed = self.sure ^ basis.sure | self.possible ^ basis.possible
        self._fresh = self._pieces_of(sets.flood(changed | sets.beside(changed), self.sure))
        self._seeded = self._seeded_bodies()
        grown = changed | sets.flood(changed, self.sure)
        nearby = basis.within_reach(grown | sets.beside(grown))
        # The pieces near the marks: as they were, and as they are.
        self.disturbed = {*nearby}
        self.renewed = self._updated(nearby, self._fresh)
        self.affected = self.renewed + self._seeded

    def _updated(self, old: list[Body], fresh: list[Body]) -> list[Body]:
        return in_order([piece for piece in old if not piece.outline & self._changed] + fresh)

    @cached_property
    def pieces(self) -> list[Body]:
        return self._updated(self.basis.pieces, self._fresh)

    def strays(self, clues: int) -> list[Body]:
        if clues not in self._strays:
            fresh = [piece for piece in self._fresh if not piece.held & clues]
            self._strays[clues] = self._updated(self.basis.strays(clues), fresh)
        return self._strays[clues]

    def touching(self, cells: int) -> list[Body]:
        nearby = self.basis.within_reach(cells | self.sets.beside(cells))
        return [piece for piece in self._updated(nearby, self._fresh) if piece.outline & cells]

    def holding(self, cells: int) -> int:
        if cells not in self._counting:
            self._counting[cells] = self.sets.flood(cells | self.basis.holding(cells), self.sure)
        return self._counting[cells]


class SupposedOwners(Owners):
    """A supposed mark changes nothing for the groups that are not near it."""

    survey: SupposedSurvey

    @staticmethod
    def among(survey: SupposedSurvey) -> "SupposedOwners | None":
        measure = settled_clues(survey)
        return SupposedOwners(survey, measure) if measure else None

    @cached_property
    def _real(self) -> Owners:
        return Owners(self.survey.basis, self.measure)

    @cached_property
    def affected_reaches(self) -> dict[Body, int]:
        return {body: self.reach(body) for body in self.survey.renewed if body.held & self.measure.counted}

    def reaching(self, cells: int) -> list[Body]:
        far = [body for body in self._real.reaching(cells) if body not in self.survey.disturbed]
        return in_order(far + [body for body, reach in self.affected_reaches.items() if reach & cells])

    def reached(self) -> int:
        """No group can get to any other cell. For the far ones, where they could go before is enough to know."""
        basis, disturbed, clues = self.survey.basis, self.survey.disturbed, self.measure.counted
        far = [basis.extents[piece] for piece in basis.growing_pieces if piece.held & clues and piece not in disturbed]
        return basis.holding(clues) | union(far) | union(self.affected_reaches.values())
