"""Which quotas meet which, for the techniques that use several at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property

from deduce.engine.facts import bits, union
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.reasoning.digitsets import mask_of

# A quota with more cells than this, such as a total for the grid, meets too many others to be watched by them.
WIDE = 64


class Network:
    """Each quota is here twice: as it is written, and flipped. The written ones come first."""

    def __init__(self, quotas: Sequence[Quota]) -> None:
        self.written = quotas
        self.quotas = [*quotas, *filter(None, (quota.flipped for quota in quotas))]
        # The kinds that the rules speak of. A reader does not count the others.
        self.spoken = {quota.kind for quota in quotas}
        self.floors: dict[Claim, list[Quota]] = {}
        self.ceilings: dict[Claim, list[Quota]] = {}
        for quota in self.quotas:
            if len(quota.members) > WIDE:
                continue
            for variable in quota.members:
                claim = Claim(variable, quota.kind)
                if quota.has_floor:
                    self.floors.setdefault(claim, []).append(quota)
                if quota.has_ceiling:
                    self.ceilings.setdefault(claim, []).append(quota)

    @cached_property
    def pressed_by(self) -> dict[Claim, list[Quota]]:
        """The written quotas that each mark brings nearer to being full, tight or in force."""
        pressed: dict[Claim, list[Quota]] = {}
        for quota in self.written:
            if len(quota.members) <= WIDE:
                kinds = [quota.kind] if quota.has_ceiling else []
                if quota.has_floor:
                    kinds.append(quota.kind.opposite)
                for claim in (*quota.guard, *(Claim(variable, kind) for variable in quota.members for kind in kinds)):
                    pressed.setdefault(claim, []).append(quota)
        return pressed

    @cached_property
    def _around(self) -> dict[int, set[int]]:
        around: dict[int, set[int]] = {}
        for claim, quotas in self.pressed_by.items():
            around.setdefault(claim.variable, set()).update(*(quota.watched for quota in quotas))
        return around

    def twice_around(self, quotas: Iterable[Quota]) -> list[list[int]]:
        """For each, the variables within two quotas of it. Lines make that most of the grid, so the sets are ints."""
        once = {variable: mask_of(others) | 1 << variable for variable, others in self._around.items()}

        @cache
        def twice(variable: int) -> int:
            return union([once.get(other, 1 << other) for other in (variable, *self._around.get(variable, ()))])

        listed = cache(bits)
        return [listed(union(map(twice, quota.watched))) for quota in quotas]

    @cached_property
    def rivals(self) -> dict[Kind, dict[int, dict[int, Quota]]]:
        """The cells that can't both be of a kind, whatever else is marked, each pair with the ban that parts it."""
        rivals: dict[Kind, dict[int, dict[int, Quota]]] = {}
        for quota in filter(parts_rivals, self.written):
            own = rivals.setdefault(quota.kind, {})
            one = quota.guard[0].variable if quota.guard else quota.members[0]
            for other in quota.members:
                if other != one:
                    own.setdefault(one, {}).setdefault(other, quota)
                    own.setdefault(other, {}).setdefault(one, quota)
        return rivals

    def meeting(self, quota: Quota, index: dict[Claim, list[Quota]], least_shared: int = 1) -> list[Quota]:
        """Those of the index that count some of the same cells."""
        shared: dict[Quota, int] = {}
        for variable in quota.members:
            for other in index.get(Claim(variable, quota.kind), ()):
                shared[other] = shared.get(other, 0) + 1
        return [other for other, number in shared.items() if number >= least_shared and other is not quota]

    def near(self, kind: Kind, variables: Iterable[int]) -> set[int]:
        """Them and their rivals."""
        rivals = self.rivals.get(kind, {})
        return {other for variable in variables for other in (variable, *rivals.get(variable, ()))}


def parts_rivals(quota: Quota) -> bool:
    if not quota.label.is_ban or quota.is_flipped:
        return False
    if quota.guard:
        return len(quota.guard) == 1 and quota.guard[0].kind is quota.kind and [*quota.totals] == [0]
    return len(quota.members) == 2 and [*quota.totals] == [0, 1]


def is_of_rivals(quota: Quota) -> bool:
    """Whether it parts rivals, or is such a ban flipped."""
    return parts_rivals(quota.flipped or quota) if quota.is_flipped else parts_rivals(quota)


def watched_by(quotas: Iterable[Quota]) -> set[int]:
    return set[int]().union(*(quota.watched for quota in quotas))


def in_force(quotas: Iterable[Quota], candidates: Sequence[int]) -> Iterator[Standing]:
    """Those that still have free cells."""
    for quota in quotas:
        standing = quota.standing(candidates)
        if standing and standing.free and not standing.pending:
            yield standing
