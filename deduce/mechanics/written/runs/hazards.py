"""Something near a ring that a few supposed marks can spoil."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from deduce.engine.argument import Grounds
from deduce.engine.state import State
from deduce.engine.words import Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.reasoning.cases import Outcome
from deduce.reasoning.citing import as_marked, needed
from deduce.reasoning.terms.term import Masks


class Supposing:
    """The candidates, as some supposed marks would leave them."""

    def __init__(self, candidates: Masks, supposed: Mapping[int, int]) -> None:
        self.candidates = candidates
        self.supposed = supposed

    def __getitem__(self, variable: int) -> int:
        return self.candidates[variable] & self.supposed.get(variable, -1)


class Hazard(ABC):
    demand: Demand
    name: Place
    variables: Sequence[int]
    # How many cases it counts for.
    weight = 1

    @abstractmethod
    def is_met(self, masks: Masks) -> bool: ...

    @abstractmethod
    def words(self, masks: Masks) -> Words: ...

    def grounds(self, masks: Masks) -> Grounds:
        return self.demand.grounds

    def forces(self, masks: Masks) -> dict[int, int]:
        """What is left to some variables if it is not to be met."""
        return {}

    def bystanders_with(self, state: State, supposed: Mapping[int, int]) -> Sequence[int]:
        """Variables whose marks it needs, but which go without saying."""
        return ()

    def purpose(self) -> Words:
        """Why it `forces` marks."""
        return Phrase("for", self.name)

    def outcome(self, state: State, supposed: Mapping[int, int]) -> Outcome:
        """With the fewest marks besides those supposed."""
        domains = state.model.domains

        def keeping(kept: Sequence[int]) -> dict[int, int]:
            masks = {each: state.candidates[each] if each in kept else domains[each] for each in self.variables}
            return {each: mask & supposed.get(each, mask) for each, mask in masks.items()}

        marked = [each for each in self.variables if state.candidates[each] != domains[each]]
        kept = needed(marked, lambda kept: self.is_met(keeping(kept)))
        marks = as_marked(state, kept)
        return Outcome(self.words(keeping(kept)), self.grounds(keeping(kept)) + Grounds(marks))

    def is_met_with(self, state: State, supposed: Mapping[int, int]) -> bool:
        return self.is_met(Supposing(state.candidates, supposed))
