"""Which of a few variables' pencil marks an argument can't do without."""

from collections.abc import Callable, Sequence

from deduce.engine.facts import Fact, bits, has, lacks
from deduce.engine.state import State


def fewest_marks(state: State, variables: Sequence[int], follows: Callable[[Sequence[int]], bool]) -> list[int]:
    """Candidates for each variable under which the argument still `follows`: its own, or all of them."""
    masks = [state.candidates[variable] for variable in variables]
    for index in sorted(range(len(masks)), key=lambda index: -masks[index].bit_count()):
        own, masks[index] = masks[index], state.model.domains[variables[index]]
        if own != masks[index] and not follows(masks):
            masks[index] = own
    return masks


def pencilled(state: State, variables: Sequence[int], masks: Sequence[int]) -> list[Fact]:
    """The facts that narrow each variable to its mask."""
    facts = []
    for variable, mask in zip(variables, masks, strict=True):
        if (value := state.placed[variable]) >= 0 and mask == 1 << value:
            facts.append(has(variable, value))
        else:
            facts += [lacks(variable, value) for value in bits(state.model.domains[variable] & ~mask)]
    return facts
