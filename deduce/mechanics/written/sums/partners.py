"""A rule that ties two digits together: each digit of one cell needs a partner in the other."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from deduce.board.digits import BLANK, digit_name
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import listing
from deduce.engine.facts import Fact, bits, is_placement, union, value_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, TARGET, Clause, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.reasoning.cases import implies, narrowing
from deduce.reasoning.citing import fewest_marks, loosened, pencilled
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
        same = ~(1 << BLANK) if must_differ else 0
        return union(self._suiting[other] & ~(1 << other & same) for other in bits(partners))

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
        digits, cells = tie.layout.digits, [tie.cell, tie.partner]

        def follows(masks: Sequence[int], must_differ: bool = tie.do_differ) -> bool:
            own, partners = masks
            return implies({tie.cell: own & tie.allows(partners, must_differ)}, wanted)

        masks = loosened(state, cells, fewest_marks(state, cells, follows), follows)
        own, partners = masks
        must_differ = not follows(masks, False)
        grounds = tie.demand.grounds + Grounds(pencilled(state, cells, masks))
        if must_differ:
            grounds += tie.layout.sight_lines([tie.cell], [tie.partner])

        def account(shown: Sequence[Fact]) -> Account:
            cell, partner = digits.where([tie.cell], TARGET), Phrase(digits.at([tie.partner], BLOCKER))
            result, subject = stating_results(digits, shown), tie.subject()
            differ = "the two see each other, and so can't match" if must_differ and partners.bit_count() == 1 else ""
            if is_placement(shown[0]) or partners.bit_count() == 1:
                marks = stating_marks(digits, [tie.partner], [partners])
                needs = Clause(cell, "need", "to be", one_of(tie.allows(partners, must_differ)))
                reasons = [*tie.rule(), differ]
                if own == digits.domain:
                    return Account(
                        subject, [*reasons, marks or ""], result, gist=marks and Phrase(marks, ", so", result)
                    )
                reasons += [Phrase(marks, ", so", needs) if marks else needs]
                return Account(subject, [*reasons, stating_marks(digits, [tie.cell], [own]) or ""], result)
            gone = sorted(map(value_of, shown))
            supposed = Phrase(listing(map(digit_name, gone), "or"), "in", cell)
            if needed := tie.partners_of(mask_of(gone)):
                reason = Phrase(supposed, "would need", one_of(needed), "in", partner, ", which it can't be")
            else:
                reason = Phrase(
                    "no", "other digit" if must_differ else "digit", "in", partner, "would go with", supposed
                )
            return Account(subject, [*tie.rule(), reason], digits.stating(shown))

        return Argument(grounds, account)
