"""What a plug-in is made of. `Rule` and `Constraint` are public."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from deduce.engine.puzzle import Puzzle, PuzzleError

ENTRY_POINT_GROUP = "deduce.mechanics"


@dataclass(frozen=True, kw_only=True)
class Constraint:
    """One clue: a test on a few places, which gets their values in order.

    A place is spelled as in a fact: `r1c1` is a digit, `r1c1-r1c2` a link and `r1c1|r1c2` a wall, the last two being 0
    or 1. Sentences say the `name` and then the `demand`: "the dot at r1c1" "needs consecutive digits". The `label` is
    drawn between the cells if there are two side by side, and otherwise at the corner of each.
    """

    places: Sequence[str]
    test: Callable[..., bool]
    name: str
    demand: str
    label: str = ""


class Rule(ABC):
    """A mechanic of your own. Register the class under the entry point group `deduce.mechanics`.

    The keyword arguments of its `__init__`, if they have defaults, are its options in a rule set.
    """

    # The keys that it reads from a puzzle. Each may be absent.
    keys: ClassVar[Sequence[str]] = ()

    @abstractmethod
    def constraints(self, puzzle: Puzzle) -> Iterable[Constraint]:
        """Raise `PuzzleError` if the puzzle's keys make no sense."""


def plug_in_names() -> set[str]:
    from importlib.metadata import entry_points

    return entry_points(group=ENTRY_POINT_GROUP).names


def find_plug_in(name: str) -> type[Rule] | None:
    """Only what is installed can be found, so a file can't point at code of its own."""
    from importlib.metadata import entry_points

    for entry_point in entry_points(group=ENTRY_POINT_GROUP, name=name):
        try:
            found = entry_point.load()
        except Exception as error:
            raise PuzzleError(f"the plug-in {name} can't be loaded: {error!r}") from error
        if not (isinstance(found, type) and issubclass(found, Rule)):
            raise PuzzleError(f"the plug-in {name} is not a subclass of deduce.Rule")
        return found
    return None
