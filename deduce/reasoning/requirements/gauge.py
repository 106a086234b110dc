"""The arithmetic behind a step: what some amount comes to, beside what it is compared with."""

from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.english import listing
from deduce.engine.words import Clause, Phrase, Words
from deduce.reasoning.terms.term import Masks, Range, Value, either

_MOST_LISTED = 3


def _amount(possible: Range) -> str:
    if possible.is_known:
        return str(possible.least)
    if len(possible.numbers()) <= _MOST_LISTED:
        return listing(sorted(possible.numbers()), "or")
    return f"from {possible.least} to {possible.most}"


def _beyond(amounts: Sequence[Range], is_high: bool) -> str:
    every = either(amounts)
    if every.is_known:
        return str(every.least)
    return f"at least {every.least}" if is_high else f"at most {every.most}"


class Gauge(NamedTuple):
    # Such as "the total".
    name: str
    amount: Value
    limit: Value

    def reading(self, masks: Masks) -> Words:
        """What the amount is on the board."""
        possible, limit = self.amount.range(masks), self.limit.range(masks)
        if possible.least > limit.most or possible.most < limit.least:
            return Clause(self.name, "be", _beyond([possible], possible.least > limit.most))
        return Clause(self.name, "be", _amount(possible))

    def failings(self, cases: Sequence[Masks]) -> Words | None:
        """What it would be in cases that break the rule, if that is short to say."""
        too_low, too_high, others = [], [], []
        for masks in cases:
            possible, limit = self.amount.range(masks), self.limit.range(masks)
            if not limit.is_known:
                return None
            if possible.most <= limit.least and possible.least < limit.least:
                too_low.append(possible)
            elif possible.least >= limit.most and possible.most > limit.most:
                too_high.append(possible)
            else:
                others.append(possible)
        if others:
            every = either([*too_low, *too_high, *others])
            return Phrase(self.name, "would be", _amount(every)) if len(every.numbers()) <= _MOST_LISTED else None
        ends = [_beyond(amounts, amounts is too_high) for amounts in (too_low, too_high) if amounts]
        return Phrase(self.name, "would be", " or ".join(ends))
