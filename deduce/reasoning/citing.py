"""Citing little: which of the marks on the board an argument can't do without."""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import TypeVar

from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, has, lacks, variable_of
from deduce.engine.state import OPEN, State
from deduce.engine.words import Place, Role

Item = TypeVar("Item", bound=Hashable)


def settled(state: State, variables: Iterable[int]) -> list[Fact]:
    """The marks on those of the variables that have one."""
    return [has(variable, state.placed[variable]) for variable in variables if state.placed[variable] != OPEN]


def pencilled(state: State, variables: Sequence[int], masks: Sequence[int]) -> list[Fact]:
    """The facts that narrow each variable to its mask."""
    facts = []
    for variable, mask in zip(variables, masks, strict=True):
        if (value := state.placed[variable]) >= 0 and mask == 1 << value:
            facts.append(has(variable, value))
        else:
            facts += [lacks(variable, value) for value in bits(state.model.domains[variable] & ~mask)]
    return facts


def as_marked(state: State, variables: Sequence[int]) -> list[Fact]:
    """All the marks on the variables, in pencil or not."""
    return pencilled(state, variables, [state.candidates[variable] for variable in variables])


def marked(facts: Iterable[Fact], role: Role, name: str = "") -> Place:
    """The marks that some words, such as "just enough room", stand for in a picture. With no name, they go unsaid."""
    return Place(name, role, variables=tuple(dict.fromkeys(map(variable_of, facts))))


def marks_of(grounds: Grounds, role: Role, name: str = "") -> Place:
    """The same for all the marks that are cited."""
    return marked(grounds.premises, role, name)


def needed(items: Iterable[Item], follows: Callable[[Sequence[Item]], bool]) -> list[Item]:
    """Drops each item in turn, unless the argument no longer `follows` from the rest. Put the least wanted first."""
    kept = list(items)
    for item in list(kept):
        rest = [other for other in kept if other != item]
        if follows(rest):
            kept = rest
    return kept


def fewest_marks(state: State, variables: Sequence[int], follows: Callable[[Sequence[int]], bool]) -> list[int]:
    """Candidates for each variable under which the argument still `follows`: its own, or all of them."""
    masks = [state.candidates[variable] for variable in variables]
    for index in sorted(range(len(masks)), key=lambda index: -masks[index].bit_count()):
        own, masks[index] = masks[index], state.model.domains[variables[index]]
        if own != masks[index] and not follows(masks):
            masks[index] = own
    return masks


def one_from_each(choices: Iterable[Collection[Item]]) -> list[Item]:
    """A few items, among which every choice has one. Those that are forced come first, then the most useful."""
    unmet = list(choices)
    chosen = {item: None for choice in unmet if len(choice) == 1 for item in choice}
    met = chosen.keys()
    while unmet := [choice for choice in unmet if met.isdisjoint(choice)]:
        counts: dict[Item, int] = {}
        for choice in unmet:
            for item in choice:
                counts[item] = counts.get(item, 0) + 1
        chosen[max(counts, key=counts.__getitem__)] = None
    return list(chosen)


def loosened(
    state: State, variables: Sequence[int], masks: Sequence[int], follows: Callable[[Sequence[int]], bool]
) -> list[int]:
    """Where only a few of the values that a variable lacks matter, it gets the others back. Trials are spared this."""
    loose = list(masks)
    if state.supposed_from is not None:
        return loose
    for index, (variable, own) in enumerate(zip(variables, masks, strict=True)):
        if own.bit_count() <= 1:
            continue
        domain = state.model.domains[variable]
        for value in bits(domain & ~own):
            loose[index] |= 1 << value
            if not follows(loose):
                loose[index] ^= 1 << value
        # "It is 1 or 2" is shorter than "it can't be 4, 7 or 9".
        if (domain & ~loose[index]).bit_count() > own.bit_count():
            loose[index] = own
    return loose


def loosest_marks(state: State, variables: Sequence[int], follows: Callable[[Sequence[int]], bool]) -> list[int]:
    """The fewest marks under which the argument still `follows`, each then loosened."""
    return loosened(state, variables, fewest_marks(state, variables, follows), follows)
