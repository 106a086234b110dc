"""Bounds on a solve. They count work, so a log is the same on any machine; only a time-out reads the clock."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import inf
from time import monotonic

DEFAULT_BUDGET = 50_000_000
DEFAULT_GENERATING_BUDGET = 200_000_000
DEFAULT_DISCOVERING_BUDGET = 12_000_000
# A course has so much for each exercise that a lesson is to have.
DEFAULT_WORK_PER_EXERCISE = 14_000_000
DEFAULT_MAX_DEPTH = 2
_WORK_BETWEEN_CLOCK_READS = 2_000


class LimitError(Exception):
    """A bound was reached; the message says which."""


class Meter:
    """Counts work. One unit is about one look at eight variables."""

    def __init__(self, budget: int = DEFAULT_BUDGET, timeout: float | None = None) -> None:
        self.spent = 0
        self._budget = budget
        self._timeout = timeout
        self._started = monotonic() if timeout is not None else 0.0
        self._next_check = 0

    @contextmanager
    def part(self, budget: int) -> Iterator["Meter"]:
        """Some of this work. If the part runs out, its block is left; only the whole running out raises."""
        inner = Meter(min(budget, self._budget - self.spent + 1), self._timeout)
        inner._started = self._started
        try:
            with suppress(LimitError):
                yield inner
        finally:
            self.spent += inner.spent
        self._next_check = 0
        self.spend(1)

    def share(self, parts: int) -> int:
        """One of so many equal parts of the budget."""
        return self._budget // parts

    def renewed(self) -> "Meter":
        """The whole budget again, on the same clock."""
        fresh = Meter(self._budget, self._timeout)
        fresh._started = self._started
        return fresh

    def seconds_left(self) -> float:
        """Below zero once time is up."""
        return inf if self._timeout is None else self._started + self._timeout - monotonic()

    def is_late(self, grace: float = 0.0) -> bool:
        return self.seconds_left() < -grace

    def time_out_words(self) -> str:
        return f"the time-out of {self._timeout:g} s was reached"

    def watch_clock(self) -> None:
        if self._timeout is not None and self.is_late():
            raise LimitError(self.time_out_words())

    def spend(self, work: int) -> None:
        self.spent += work
        if self.spent > self._next_check:
            if self.spent > self._budget:
                raise LimitError(f"the work budget of {self._budget:,} ran out")
            self.watch_clock()
            self._next_check = min(self._budget, self.spent + _WORK_BETWEEN_CLOCK_READS)
