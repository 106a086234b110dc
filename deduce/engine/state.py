"""The candidates of every variable, with a trail that can undo any change."""

from collections.abc import Callable
from typing import Any, Final, TypeVar

from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.model import OPEN, Model
from deduce.engine.tally import Tally
from deduce.engine.wakes import Wakes

__all__ = ["OPEN", "State"]

Kept = TypeVar("Kept", bound=Tally)

_STRIKE: Final = -1  # stands for the fact in a trail entry that is only bookkeeping


class State:
    """Changes only through `write` and `undo`. It holds no rules but the striking of a value from its peers."""

    def __init__(self, model: Model, wakes: Wakes | None = None, peers: list[tuple[int, ...]] | None = None) -> None:
        self.model = model
        self._peers = model.peers if peers is None else peers
        self.candidates = model.domains.copy()
        self.placed = [OPEN] * model.size
        for variable, value in model.fixed.items():
            self.placed[variable] = value
        # The ladder's units to look at again; `wakes` has those that watch each variable.
        self.dirty = 0
        # For a reader that follows the trail itself, as is quicker on a large grid.
        self.dirties_only_in_trials = False
        self._wakes = wakes
        self._masks = [0] * model.size if wakes is None else wakes.masks
        # Where on the trail the innermost what-if began.
        self.supposed_from: int | None = None
        self._trail: list[tuple[int, int, int, Fact]] = []
        self._written_at: dict[Fact, int] = {}
        self._tallies: dict[object, Any] = {}

    @classmethod
    def start(cls, model: Model, wakes: Wakes | None = None) -> "State":
        """The puzzle as printed. The givens wake no unit, since a reader's first look is at them all."""
        state = cls(model)
        for fact in model.givens:
            state.write(fact)
        if wakes is not None:
            state._wakes, state._masks = wakes, wakes.masks
        return state

    def mark(self) -> int:
        """A point that `undo` can return to."""
        return len(self._trail)

    def write(self, fact: Fact) -> None:
        variable, value = variable_of(fact), value_of(fact)
        candidates, placed, trail, bit = self.candidates, self.placed, self._trail, 1 << value
        self._written_at[fact] = len(trail)
        trail.append((variable, candidates[variable], placed[variable], fact))
        dirty = self.dirty | (self._masks[variable] or self._woken_by(variable))
        if is_placement(fact):
            candidates[variable], placed[variable] = bit, value
            for peer in self._peers[variable] if value else ():
                if candidates[peer] & bit and placed[peer] == OPEN:
                    trail.append((peer, candidates[peer], OPEN, _STRIKE))
                    candidates[peer] ^= bit
                    if self._wakes is not None:
                        dirty |= self._masks[peer] or self._woken_by(peer)
        else:
            left = candidates[variable] = candidates[variable] & ~bit
            if left.bit_count() == 1 and not self.model.layer_of[variable].written_in:
                placed[variable] = left.bit_length() - 1
        self.dirty = dirty

    def _woken_by(self, variable: int) -> int:
        if self._wakes is None or (self.dirties_only_in_trials and self.supposed_from is None):
            return 0
        return self._wakes.make(variable)

    def undo(self, mark: int) -> None:
        trail = self._trail
        while len(trail) > mark:
            variable, self.candidates[variable], self.placed[variable], fact = trail.pop()
            if fact != _STRIKE:
                del self._written_at[fact]
        for tally in self._tallies.values():
            if tally.seen > mark:
                tally.rewind(mark)

    def changed_since(self, mark: int) -> set[int]:
        return {entry[0] for entry in self._trail[mark:]}

    def written_since(self, mark: int) -> set[int]:
        """Like `changed_since`, but without bookkeeping."""
        return {entry[0] for entry in self._trail[mark:] if entry[3] != _STRIKE}

    def tally(self, make: Callable[[], Kept]) -> Kept:
        """This state's own tally of that kind, up to date. It hears of written facts, and not of bookkeeping."""
        tally: Kept | None = self._tallies.get(make)
        if tally is None:
            tally = self._tallies[make] = make()
        trail = self._trail
        for index in range(tally.seen, len(trail)):
            _, before, _, fact = trail[index]
            if fact != _STRIKE:
                tally.seen, bit = index, 1 << value_of(fact)
                tally.take(fact, before, bit if is_placement(fact) else before & ~bit)
        # One that is trying something out by itself is ahead of the trail.
        tally.seen = max(tally.seen, len(trail))
        return tally

    def suppositions(self) -> list[Fact]:
        """What a what-if may start from."""
        return [fact for layer in self.model.layers for fact in layer.suppositions(self)]

    def knows(self, fact: Fact) -> bool:
        candidates, bit = self.candidates[variable_of(fact)], 1 << value_of(fact)
        return candidates == bit if is_placement(fact) else not candidates & bit

    def allows(self, fact: Fact) -> bool:
        """Whether the fact can be written. A last candidate may be struck, which leaves a clash to be found."""
        variable, value = variable_of(fact), value_of(fact)
        return bool(self.candidates[variable] >> value & 1) if is_placement(fact) else self.placed[variable] != value

    def is_news(self, fact: Fact) -> bool:
        """Whether writing the fact would change anything."""
        if is_placement(fact):
            return self.placed[variable_of(fact)] != value_of(fact)
        return not self.knows(fact)

    def was_written(self, fact: Fact) -> bool:
        return fact in self._written_at

    def came_before(self, fact: Fact, later: Fact) -> bool:
        """Whether both were written, in this order."""
        return self._written_at.get(fact, len(self._trail)) < self._written_at.get(later, 0)

    def is_supposed(self, fact: Fact) -> bool:
        """Whether a written fact holds only inside the innermost what-if."""
        return self.supposed_from is not None and self._written_at[fact] >= self.supposed_from

    def blockers(self, variable: int, value: int) -> list[Fact]:
        """Every written fact that by itself keeps the value from the variable."""
        placed = self.placed
        options = [has(peer, value) for peer in self.model.peers[variable] if value and placed[peer] == value]
        options.append(lacks(variable, value))
        if placed[variable] not in (OPEN, value):
            options.append(has(variable, placed[variable]))
        return [fact for fact in options if fact in self._written_at]

    def sources(self, fact: Fact) -> list[Fact]:
        """The written facts that make a known fact known."""
        if fact in self._written_at:
            return [fact]
        variable, value = variable_of(fact), value_of(fact)
        gone = bits(self.model.domains[variable] & ~(1 << value)) if is_placement(fact) else [value]
        return [min(self.blockers(variable, other), key=self._written_at.__getitem__) for other in gone]
