"""Takes a draft's clues away while the ladder solves it, climbs if it is too easy, and puts some back if asked."""

from collections.abc import Sequence
from random import Random

from deduce.author.climbing import Climber
from deduce.author.drafts import Draft
from deduce.author.trying import Judge, Orbit, Trial
from deduce.engine.limits import Meter
from deduce.mechanics.setting import MARKS, STATES

# A puzzle that will do is left as it is after so much work for each cell, once so many clues have had to stay.
_THINNING_WORK, _FAILURES = 15_000, 8
# With written rules, it is left after this much, however few have had to stay.
_MOST_THINNING_WORK = 40_000
# How many times clues are put back, each time in another order, to make up their number.
_PADDINGS = 4


def _is_in_cells(orbit: Orbit) -> bool:
    return isinstance(orbit[0], int) or orbit[0][0] in (MARKS, STATES)


class Thinner:
    """It serves one draft."""

    def __init__(self, draft: Draft, judge: Judge, rng: Random, meter: Meter) -> None:
        self._draft, self._judge, self._rng, self._meter = draft, judge, rng, meter
        self._order = judge.order
        self._orbits = judge.orbits(draft)

    def best(self) -> Trial | None:
        """None if logic does not finish it even with all its clues."""
        if not (whole := self._judge.whole(self._draft)):
            return None
        if whole.clue_count < self._order.clues:
            return whole
        best = self._thinned(whole)
        if not self._judge.suits(best):
            best = self._harder(best)
        for _ in range(_PADDINGS):
            if self._judge.suits(best) and self._judge.will_do(padded := self._padded(best)):
                return padded
        return best

    def _thinned(self, best: Trial) -> Trial:
        draft, first = self._draft, self._present(best)
        if not draft.composer:
            # Listed clues go before those in cells, since solvers expect few of them. Written rules' are all alike.
            first.sort(key=_is_in_cells)
        if spare := [orbit for orbit in first if orbit[0] in draft.spare]:
            # A blank is the least welcome of givens.
            spare.sort(key=lambda orbit: draft.clues[orbit[0]] != "0")
            best = self._thin(best, spare, len(spare), may_stop=False)
        return self._thin(best, [orbit for orbit in first if orbit not in spare])

    def _harder(self, best: Trial) -> Trial:
        if self._order.needs_what_ifs and (harder := self._past_the_named(best)):
            return harder
        climber = Climber(self._draft, self._judge, self._rng, self._meter)
        best = climber.climb(best) or best
        self._draft, self._orbits = climber.draft, self._judge.orbits(climber.draft)
        return self._thinned(best) if self._judge.suits(best) else best

    def _padded(self, best: Trial) -> Trial:
        """Most clues tell only what easy steps would, and so leave the hard ones as they were."""
        for orbit in self._absent(best):
            if best.clue_count >= self._order.clues:
                break
            found = self._judge.trial(self._draft, best.kept | {orbit}, self._order.needs_what_ifs)
            best = found if found and self._judge.suits(found) else best
        return best

    def _shuffled(self, orbits: list[Orbit]) -> list[Orbit]:
        return self._rng.sample(orbits, len(orbits))

    def _present(self, trial: Trial) -> list[Orbit]:
        return self._shuffled([orbit for orbit in self._orbits if orbit in trial.kept])

    def _absent(self, trial: Trial) -> list[Orbit]:
        return self._shuffled([orbit for orbit in self._orbits if orbit not in trial.kept])

    def _thin(self, best: Trial, orbits: Sequence[Orbit], stride: int = 0, may_stop: bool = True) -> Trial:
        """It takes many at a time while that works. A puzzle that meets the order goes on meeting it."""
        draft, judge, meter, cells = self._draft, self._judge, self._meter, len(self._order.grid.cells)
        stride = stride or max(1, len(orbits) // 4)
        enough_work = meter.spent + _THINNING_WORK * cells
        most_work = meter.spent + _MOST_THINNING_WORK * cells
        at = failures = 0
        while at < len(orbits):
            suits = judge.suits(best)
            if suits and draft.composer and meter.spent >= most_work:
                break
            if suits and may_stop and failures >= _FAILURES and meter.spent >= enough_work:
                break
            fewer = best.kept.difference(orbits[at : at + stride])
            found = judge.trial(draft, fewer, fewest=self._order.clues if suits else 0)
            if found and self._is_no_worse(found, best):
                best = found
                at += stride
            elif stride > 1:
                stride //= 2
            else:
                if _is_in_cells(orbits[at]) or draft.composer:
                    failures += 1
                at += 1
        return best

    def _is_no_worse(self, found: Trial, best: Trial) -> bool:
        if self._judge.suits(best):
            return self._judge.suits(found)
        return self._order.used_by(found.rating) >= self._order.used_by(best.rating)

    def _past_the_named(self, best: Trial) -> Trial | None:
        """It stops as soon as it can, so that the what-ifs are few."""
        for orbit in self._present(best):
            if found := self._judge.trial(self._draft, best.kept - {orbit}, what_ifs=True):
                if self._judge.suits(found):
                    return found
                best = found
        return None
