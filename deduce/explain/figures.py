"""What a picture marks. It is made from the same account as the sentences, so the two name the same places."""

from collections.abc import Sequence
from dataclasses import replace

from deduce.engine.argument import Account, Argument, ChainNode
from deduce.engine.english import capitalised
from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.values import plain_value
from deduce.engine.words import Place, leaves

_LONGEST_CAPTION = 26
# The caption of a step's only case.
SUPPOSED = "What is supposed"


@plain_value
class Figure:
    """What stands out from the marks that the reader has made so far."""

    places: Sequence[Place] = ()
    concluded: Sequence[Fact] = ()
    supposed: Sequence[Fact] = ()
    # Marks that were made since the last picture, with no word of their own.
    routine: Sequence[Fact] = ()
    # Marks that players do not bother to make, but that this argument reads.
    tacit: Sequence[Fact] = ()
    # The removals that it relies on.
    noted: Sequence[Fact] = ()
    chain: Sequence[ChainNode] = ()
    # For one of several cases: which. Only the part of the board that it is about need be drawn.
    caption: str = ""
    # The clues that it reads. Those that are in no one cell are marked by this, and not by a place.
    clues: Sequence[str] = ()


def figures_of(argument: Argument, conclusions: Sequence[Fact] = ()) -> list[Figure]:
    """One for the step. Cases can't share a board, so if it supposes several, each has a figure of its own too."""
    account = argument.account(conclusions)
    premises = argument.grounds.premises
    whole = Figure(
        places=[place for place in account.places() if not place.supposed],
        concluded=conclusions,
        tacit=argument.tacit,
        noted=[fact for fact in premises if not is_placement(fact)],
        chain=account.chain,
        clues=argument.grounds.clues,
    )
    cases = _cases(account, whole)
    is_hiding_result = any({*map(variable_of, conclusions)} & {*map(variable_of, case.supposed)} for case in cases)
    if len(cases) == 1 and (account.subject.supposed or not is_hiding_result):
        return [replace(cases[0], places=account.places(), concluded=conclusions, caption="")]
    if len(cases) == 1 and not any(place.letter == cases[0].caption for place in cases[0].places):
        return [whole, replace(cases[0], caption=SUPPOSED)]
    return [whole, *cases]


def figure_of(argument: Argument, conclusions: Sequence[Fact] = ()) -> Figure:
    """For where there is room for only one."""
    return figures_of(argument, conclusions)[0]


def _cases(account: Account, whole: Figure) -> list[Figure]:
    """What one sentence supposes is one case, unless its places have different letters."""
    cases: dict[tuple[Fact, ...], Figure] = {}
    for reason in [account.subject] if account.subject.supposed else account.reasons:
        named = [part for part in leaves(reason) if isinstance(part, Place)]
        supposing = [place for place in named if place.supposed]
        for letter in dict.fromkeys(place.letter for place in supposing if place.letter) or [""]:
            own = [place for place in supposing if place.letter in (letter, "")]
            if supposed := tuple(dict.fromkeys(fact for place in own for fact in place.supposed)):
                places = [account.subject, *(place for place in named if not place.supposed), *own]
                caption = _caption(own[0], letter, len(cases) + 1)
                cases.setdefault(
                    supposed, replace(whole, places=places, concluded=(), supposed=supposed, caption=caption)
                )
    return [*cases.values()]


def _caption(supposed: Place, letter: str, number: int) -> str:
    """The words that the sentence has for the case, if they fit under a small board."""
    if letter:
        return letter
    return capitalised(supposed.name) if 0 < len(supposed.name) <= _LONGEST_CAPTION else f"Case {number}"
