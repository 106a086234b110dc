"""Words that the steps about variant clues share."""

from collections.abc import Callable, Sequence

from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, has, is_placement, lacks, value_of, variable_of
from deduce.engine.state import State
from deduce.mechanics.variants.clue import Case, highest, spoken
from deduce.reasoning.distinct.houses import Layout


def known(layout: Layout, cells: Sequence[int], masks: Sequence[int], few_barred: int = 0) -> str:
    """What some cells can be, each said in the shorter way; but `few_barred` digits are always named."""
    domain, cells_with, clauses = layout.digits.domain, dict[int, list[int]](), []
    for cell, mask in zip(cells, masks, strict=True):
        if mask != domain:
            cells_with.setdefault(mask, []).append(cell)
    for mask, alike in cells_with.items():
        is_few = mask and len(spoken(mask)) <= len(spoken(domain & ~mask))
        is_few = is_few and (mask.bit_count() == 1 or (domain & ~mask).bit_count() > few_barred)
        verb = "~can't be" if not is_few else "~is" if len(alike) == 1 else "~are each"
        clauses.append(f"{layout.names(alike)} {verb} {spoken(mask if is_few else domain & ~mask)}")
    return "; ".join(clauses)


def loosened(
    state: State, cells: Sequence[int], masks: list[int], follows: Callable[[Sequence[int]], bool]
) -> list[int]:
    """Where only a digit or two that a cell lacks matter, the others go unsaid. Trials are spared the work."""
    for at, cell in enumerate(cells if state.supposed_from is None else ()):
        own, domain = masks[at], state.model.domains[cell]
        for digit in bits(domain & ~own) if own.bit_count() > 1 else ():
            masks[at] |= 1 << digit
            if not follows(masks):
                masks[at] ^= 1 << digit
        if (domain & ~masks[at]).bit_count() > own.bit_count():
            masks[at] = own
    return masks


def outcome(layout: Layout, facts: Sequence[Fact]) -> str:
    left: dict[int, int] = {}
    for fact in facts:
        cell, bit = variable_of(fact), 1 << value_of(fact)
        left[cell] = bit if is_placement(fact) else left.get(cell, layout.digits.domain) & ~bit
    return known(layout, [*left], [*left.values()], few_barred=3)


def leaving(marks: str, cases: Sequence[Case]) -> str:
    labels = listing((case.label for case in cases if case.label), "or")
    return f"{marks}, which ~leaves {labels}" if marks and labels else marks or (labels and f"that ~allows {labels}")


def narrowing(state: State, cells: Sequence[int], takes: Sequence[int]) -> list[Fact]:
    """Where one digit is left it is written in, which makes the other removals routine."""
    pairs = [(cell, mask) for cell, mask in zip(cells, takes, strict=True) if state.placed[cell] < 0]
    # Two cells can be left the same digit when they do not see each other, but one at a time is always safe.
    placings = {
        mask: has(cell, highest(mask))
        for cell, mask in pairs
        if mask.bit_count() == 1 and mask != state.candidates[cell]
    }
    return [*placings.values()] or [
        lacks(cell, d) for cell, mask in pairs for d in bits(state.candidates[cell] & ~mask)
    ]


def gives(cells: Sequence[int], takes: Sequence[int], wanted: Sequence[Fact]) -> bool:
    for fact in wanted:
        kept, bit = takes[cells.index(variable_of(fact))], 1 << value_of(fact)
        if kept & ~bit if is_placement(fact) else kept & bit:
            return False
    return True
