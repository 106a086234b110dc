"""Plain arithmetic that shows a sum to be out of reach."""

from collections.abc import Sequence

from deduce.board.digits import Digits
from deduce.engine.english import MOST_CASES, count, listing
from deduce.engine.facts import bits
from deduce.engine.words import PATTERN, Clause, Phrase, Words
from deduce.reasoning.digitsets import Masks, highest
from deduce.reasoning.fillings.filling import Obstacle
from deduce.reasoning.sums.combinations import Addends, balancing, supply


def sum_obstacle(
    digits: Digits, cells: Sequence[int], first: Addends, second: Addends, extra: int, masks: Masks, sign: str
) -> Obstacle | None:
    """Why the first side can't be `extra` more than the second, if that needs no list of combinations."""
    weights = dict(zip(first.cells, first.terms.weights, strict=True))
    weights |= {cell: -weight for cell, weight in zip(second.cells, second.terms.weights, strict=True)}
    free = [cell for cell, mask in enumerate(masks) if mask.bit_count() > 1]
    if len(free) <= 2:
        return _last_cell(digits, cells, weights, extra, masks)
    if second.cells or balancing(first, second, extra, masks, sign) != []:
        return None

    def words() -> Words:
        fixed, offered = supply(first.terms, masks)
        others = digits.at([cells[cell] for cell in free], PATTERN)
        rest = extra - sum(fixed)
        if len(offered) < len(free):
            return Clause(others, "have", "too few digits between them")
        if rest < sum(least := offered[: len(free)]):
            trouble = f"the least that they can make is {'+'.join(map(str, least))}"
        elif rest > sum(most := offered[-len(free) :]):
            trouble = f"the most that they can make is {'+'.join(map(str, most))}"
        else:
            trouble = f"no {count(len(free))} of {listing(offered)} make that"
        return Phrase(Clause(others, "must make", rest), ", and", trouble)

    return Obstacle(1, words)


def _last_cell(
    digits: Digits, cells: Sequence[int], weights: dict[int, int], extra: int, masks: Masks
) -> Obstacle | None:
    """With at most two cells open, each digit of the narrower says what the wider would have to be."""
    units = [cell for cell, weight in weights.items() if abs(weight) == 1]
    last = max(units, key=lambda cell: masks[cell].bit_count())
    lacking, varying = [extra], []
    for cell, weight in weights.items():
        if cell != last and masks[cell].bit_count() == 1:
            lacking = [amount - weight * highest(masks[cell]) for amount in lacking]
        elif cell != last:
            lacking = [amount - weight * digit for amount in lacking for digit in bits(masks[cell])]
            varying.append(cell)
    needed = [amount * weights[last] for amount in lacking]
    if len(varying) > 1 or len(needed) > MOST_CASES or any(each > 0 and masks[last] >> each & 1 for each in needed):
        return None

    def words() -> Words:
        amounts = dict.fromkeys(each if each > 0 else "less than 1" for each in needed)
        must = Clause(Phrase(digits.at([cells[last]], PATTERN)), "must be", listing(amounts, "or"))
        if not varying:
            return must
        [other] = varying
        return Phrase(must, ", to go with", listing(bits(masks[other]), "or"), "in", digits.at([cells[other]], PATTERN))

    return Obstacle(len(needed), words)
