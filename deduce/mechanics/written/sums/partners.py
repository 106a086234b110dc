"""A rule that ties two digits together: each digit of one cell needs a partner in the other."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from deduce.board.digits import BLANK, digit_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, value_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.reasoning.cases import implies, narrowing
from deduce.reasoning.citing import loosest_marks, pencilled
from deduce.reasoning.digitsets import mask_of, one_of, stating_marks, stating_results
from deduce.reasoning.distinct.houses import Layout
from deduce.reasoning.terms.term import Test


class Tie:
    """A test on two cells, as seen from the one `cell` that it narrows."""

    def __init__(
        self,
        layout: Layout,
        demand: Demand,
        test: Test,
        cell: int,
        subject: Callable[[], Place],
        rule: Callable[[], Sequence[Words]],
    ) -> None:
        self.layout = layout
        self.demand = demand
        self.cell = cell
        [self.partner] = [other for other in test.variables if other != cell]
        self.subject = subject
        self.rule = rule
        self.do_differ = self.partner in layout.peers(cell)
        self._test = test
        self._leaves: dict[int, int] = {}

    @cached_property
    def _suiting(self) -> dict[int, int]:
        """For each digit of the partner, those of the cell that the test allows."""
        digits = bits(self.layout.digits.domain)
        return {
            other: mask_of(own for own in digits if self._test.truth({self.cell: 1 << own, self.partner: 1 << other}))
            for other in digits
        }

    def allows(self, partners: int, must_differ: bool) -> int:
        """What the cell can be, if its partner is among these digits."""
        allowed = 0
        for other in bits(partners):
            same = 1 << other if must_differ and other != BLANK else 0
            allowed |= self._suiting[other] & ~same
        return allowed

    def leaves(self, partners: int) -> int:
        if partners not in self._leaves:
            self._leaves[partners] = self.allows(partners, self.do_differ)
        return self._leaves[partners]

    def partners_of(self, digits: int) -> int:
        return mask_of(other for other in self._suiting if self.leaves(1 << other) & digits)


class Partners(Technique):
    """It goes by the partner's `pencil_marks`; or else only by its written digit, or by nothing at all."""

    def __init__(self, ties: Sequence[Tie], pencil_marks: bool) -> None:
        self._ties = ties
        self._reads_marks = pencil_marks

    def units(self) -> Sequence[Sequence[int]]:
        return [(tie.cell, tie.partner) for tie in self._ties]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        tie = self._ties[unit]
        if state.placed[tie.cell] != OPEN:
            return
        is_read = self._reads_marks or state.placed[tie.partner] != OPEN
        partners = state.candidates[tie.partner] if is_read else tie.layout.digits.domain
        if facts := narrowing(state, tie.cell, tie.leaves(partners)):
            yield Finding(facts, partial(self._argue, tie), Load())

    def _argue(self, tie: Tie, state: State, wanted: Sequence[Fact]) -> Argument:
        cells = [tie.cell, tie.partner]

        def follows(masks: Sequence[int], must_differ: bool = tie.do_differ) -> bool:
            own, partners = masks
            return implies({tie.cell: own & tie.allows(partners, must_differ)}, wanted)

        masks = loosest_marks(state, cells, follows)
        _, partners = masks
        must_differ = not follows(masks, False)
        grounds = tie.demand.grounds + Grounds(pencilled(state, cells, masks))
        if must_differ:
            grounds += tie.layout.sight_lines([tie.cell], [tie.partner])

        def account(shown: Sequence[Fact]) -> Account:
            if is_placement(shown[0]) or partners.bit_count() == 1:
                return _what_is_left(tie, masks, must_differ, shown)
            return _what_is_gone(tie, must_differ, shown)

        return Argument(grounds, account)


def _what_is_left(tie: Tie, masks: Sequence[int], must_differ: bool, shown: Sequence[Fact]) -> Account:
    """It goes from the partner's marks to the digits that suit them."""
    digits = tie.layout.digits
    own, partners = masks
    result, marks = stating_results(digits, shown), stating_marks(digits, [tie.partner], [partners])
    differ = "the two see each other, and so can't match" if must_differ and partners.bit_count() == 1 else ""
    reasons = [*tie.rule(), differ]
    if own == digits.domain:
        return Account(tie.subject(), [*reasons, marks or ""], result, gist=marks and Phrase(marks, ", so", result))
    needs = Clause(digits.where([tie.cell], TARGET), "need", "to be", one_of(tie.allows(partners, must_differ)))
    reasons.append(Phrase(marks, ", so", needs) if marks else needs)
    return Account(tie.subject(), [*reasons, stating_marks(digits, [tie.cell], [own]) or ""], result)


def _what_is_gone(tie: Tie, must_differ: bool, shown: Sequence[Fact]) -> Account:
    """It goes from the digits that are removed to the partners that they lack."""
    digits, gone = tie.layout.digits, sorted(map(value_of, shown))
    partner = Phrase(digits.at([tie.partner], BLOCKER))
    supposed = Phrase(listing(map(digit_name, gone), "or"), "in", digits.where([tie.cell], TARGET))
    if needed := tie.partners_of(mask_of(gone)):
        reason = Phrase(supposed, "would need", one_of(needed), "in", partner, ", which it can't be")
    else:
        reason = Phrase("no", "other digit" if must_differ else "digit", "in", partner, "would go with", supposed)
    return Account(tie.subject(), [*tie.rule(), reason], digits.stating(shown))
