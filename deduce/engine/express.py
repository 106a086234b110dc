"""A quicker way to the routine steps, which are most of an easy solve."""

from typing import Protocol

from deduce.engine.facts import Fact
from deduce.engine.state import State
from deduce.engine.steps import Move


class Express(Protocol):
    """It stands in for a ladder's clash detectors and routine rungs, and must give just the moves that they would."""

    def easiest(self, state: State, last: Fact | None) -> Move | None:
        """None if there is no routine step, or there may be a clash."""

    def may_clash(self) -> bool:
        """Whether that is why `easiest` last gave nothing. If so, the clash detectors take over."""
