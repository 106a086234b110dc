"""Changes a puzzle that is too easy a little at a time, and keeps each change that is not much worse."""

from collections.abc import Collection
from random import Random

from deduce.author.drafts import Draft, recomposed, varied
from deduce.author.trying import Judge, Orbit, Trial
from deduce.engine.limits import Meter
from deduce.mechanics.setting import Doubt

# It gives up after so many changes in a row that reach no new height.
_PATIENCE = 100
# For so many changes it keeps to puzzles that logic finishes, the quicker way to a common step, and to few givens.
_PLAIN_CHANGES = 30
# A change is kept if it loses no more than this share of the height, so that the climb can cross a dip.
_SLACK = 0.04
# Where the board can change as well as the clues, the chance that it does.
_BOARD_CHANGES = 0.3
_MOST_PUT_BACK, _MOST_TAKEN = 2, 3
# A stuck puzzle is worth more clues if so many steps come of its rare one.
_SEQUEL_WORTH_HELP = 2


class Climber:
    def __init__(self, draft: Draft, judge: Judge, rng: Random, meter: Meter) -> None:
        # The one that the last trial that was kept is of.
        self.draft = draft
        self._judge, self._rng, self._meter = judge, rng, meter
        self._order = judge.order
        self._tried: set[frozenset[Orbit]] = set()
        self._changes = 0

    @property
    def _is_early(self) -> bool:
        return self._changes < _PLAIN_CHANGES

    def climb(self, current: Trial | None) -> Trial | None:
        """None unless it ends on one that logic finishes. A draft with no clues to leave out need not start on one."""
        left, peak = _PATIENCE, current.height if current else 0.0
        while not (current and self._is_done(current)) and left > 0:
            left -= 1
            draft, kept = self._changed(current.kept if current else frozenset())
            fewest = 0 if draft.clues else self._order.clues
            found = None if kept is None else self._judge.attempt(draft, kept, self._order.needs_what_ifs, fewest)
            self._changes += 1
            # Rare steps are mostly found where logic then stops, so it may go on from a stuck puzzle.
            if found and not found.is_finished and (self._is_early or not (found.sequel or self._order.required)):
                found = None
            if found and found.height > peak:
                left, peak = _PATIENCE, found.height
                if not found.is_finished and found.sequel >= _SEQUEL_WORTH_HELP and self._judge.suits(found):
                    found = self._helped(draft, found)
            if not current or (found and (self._is_done(found) or found.height >= current.height * (1 - _SLACK))):
                if draft is not self.draft:
                    self._tried.clear()
                self.draft, current = draft, found
        return current if current and current.is_finished else None

    def _helped(self, draft: Draft, stuck: Trial) -> Trial:
        """Each clue is put back that leaves the ordered steps in, until logic finishes it; or else none is."""
        judge, kept = self._judge, stuck.kept
        for orbit in self._shuffled({*judge.orbits(draft)} - kept):
            found = judge.attempt(draft, kept | {orbit}, self._order.needs_what_ifs)
            if found and judge.suits(found):
                if found.is_finished:
                    return found
                kept = found.kept
        return stuck

    def _is_done(self, trial: Trial) -> bool:
        """Clues that were left out can be put back later."""
        return trial.is_finished and (self._judge.suits(trial) if self.draft.clues else self._judge.will_do(trial))

    def _changed(self, kept: frozenset[Orbit]) -> tuple[Draft, frozenset[Orbit] | None]:
        """With the clues to try it with, if any are worth a trial."""
        draft = self.draft
        if draft.clues and not (draft.composer and self._rng.random() < _BOARD_CHANGES):
            swapped = self._swapped(kept)
            if swapped is not None and swapped not in self._tried:
                self._tried.add(swapped)
                return draft, swapped
            if not draft.composer:
                return draft, None
        if not draft.composer:
            return varied(draft, self._rng, self._meter), frozenset()
        return self._recomposed(kept)

    def _shuffled(self, orbits: Collection[Orbit]) -> list[Orbit]:
        return self._rng.sample(sorted(orbits, key=str), len(orbits))

    def _swapped(self, kept: frozenset[Orbit]) -> frozenset[Orbit] | None:
        """A few clues are put back, and others are taken. At first, a spare given can only replace another."""
        draft = self.draft
        takes_spare = not self._is_early or any(orbit[0] in draft.spare for orbit in kept)
        absent = [o for o in self._judge.orbits(draft) if o not in kept and (takes_spare or o[0] not in draft.spare)]
        back = self._shuffled(absent)[: self._rng.randint(1, _MOST_PUT_BACK)]
        present = self._shuffled(kept)
        if self._is_early and any(orbit[0] in draft.spare for orbit in back):
            present = [orbit for orbit in present if orbit[0] in draft.spare]
        wider = kept.union(back)
        thinner = self._without_some(draft, wider, present, self._rng.randint(max(1, len(back)), _MOST_TAKEN))
        return thinner if len(thinner) <= len(kept) + 1 and thinner != wider else None

    def _without_some(self, draft: Draft, kept: frozenset[Orbit], orbits: list[Orbit], most: int) -> frozenset[Orbit]:
        fewest = len(kept) - most
        for orbit in orbits:
            if len(kept) > fewest and self._judge.may_be_unique(draft, kept - {orbit}):
                kept -= {orbit}
        return kept

    def _recomposed(self, kept: frozenset[Orbit]) -> tuple[Draft, frozenset[Orbit] | None]:
        """The clues that were left out stay out, unless the new board needs them."""
        draft, judge, rng = self.draft, self._judge, self._rng
        if not (other := recomposed(draft, Doubt(draft.grid.cells), rng, self._meter)):
            return draft, None
        if len(other.missing(other.clues)) > len(draft.missing(draft.clues)):
            return draft, None
        if draft.spare.isdisjoint(draft.clues):
            other.clues = {slot: clue for slot, clue in other.clues.items() if slot not in other.spare}
        orbits, dropped = judge.orbits(other), {*judge.orbits(draft)} - kept
        if not orbits:
            return other, frozenset()
        if not judge.may_be_unique(other, frozenset(orbits)):
            return draft, None
        whole = frozenset(orbits)
        unwanted = [o for o in orbits if o in dropped or (o[0] in other.spare and o not in kept)]
        if judge.may_be_unique(other, thinner := whole.difference(unwanted)):
            return other, self._without_some(other, thinner, self._shuffled(thinner), rng.randint(0, 1))
        return other, self._without_some(other, whole, self._shuffled(unwanted), len(unwanted))
