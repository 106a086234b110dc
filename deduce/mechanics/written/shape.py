"""A shape of rule, such as a count or a connection, which has techniques of its own."""

from collections.abc import Callable, Collection, Mapping
from typing import TYPE_CHECKING

from deduce.engine.technique import Technique
from deduce.language.grounding.demands import Demand
from deduce.language.statement import Statement
from deduce.mechanics.base import Mix

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules


class Shape:
    """Picks out the demands of its shape on one board. Techniques get it from `WrittenRules.shape`.

    The constructor runs for every board, even one that only the oracle will see. So it does just what must be done
    before there is a state, such as adding peers, and leaves the rest to cached properties.
    """

    def __init__(self, rules: "WrittenRules") -> None:
        self.rules = rules

    def covered(self) -> Collection[Demand]:
        """Those whose every breach its clash detectors find, and of which the plain techniques would add nothing."""
        return ()

    def clash_detectors(self) -> list[Technique]:
        return []


def statement_in(mix: Mix) -> Statement:
    options: Mapping[str, Statement] = next(options for kind, options in mix.items() if kind.builds_on_all)
    return options["statement"]


def uses(*ops: str) -> Callable[[Mix], bool]:
    """For a technique's `fits`: whether the rules have any of these words, functions or operators."""
    return lambda mix: statement_in(mix).uses(*ops)
