"""Rules that can't be what their author meant: they never hold, never apply, or ask nothing."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from deduce.engine.english import printable
from deduce.language.expression import REGION_OPS, Expr
from deduce.language.grounding.focus import focus_on
from deduce.language.statement import Rule
from deduce.language.subjects import Subject
from deduce.reasoning.terms.tests import all_of

if TYPE_CHECKING:
    from deduce.mechanics.written.mechanic import WrittenRules

# With any of these, another puzzle may well give a rule its use.
_PRINTED_OPS = frozenset({"number", "has_number", "numbers", "symbol", "hole", "setting", *REGION_OPS})
_PRINTED_FORMS = ("arrow", "outside", "corner", "region")


def doubts_about(rules: "WrittenRules") -> Iterator[str]:
    for rule in rules.statement.rules:
        if fault := _fault(rules, rule):
            yield f'Rule {rule.number}, "{printable(rule.say).removesuffix(".")}", {fault}.'


def _fault(rules: "WrittenRules", rule: Rule) -> str | None:
    # A stretch or a group has no cells yet to ask about.
    if rule.each.form in ("stretch", "group"):
        return None
    conditions = [part for test in filter(None, (rule.each.test, rule.condition)) for part in test.conjuncts()]
    subjects = _passing(rules, rule, conditions)
    if not subjects:
        unprinted = [part for part in conditions if part.ops.isdisjoint(_PRINTED_OPS)]
        is_impossible = rules.subjects[rule] and not _passing(rules, rule, unprinted)
        if is_impossible or not _depends_on_print(rule):
            return "never applies: nothing on this grid can be its subject"
        return None
    # One wrong clue is the puzzle's fault, and the solve will find it.
    if not rule.must.ops.isdisjoint(_PRINTED_OPS):
        return None
    if all(_verdict(rules, [rule.must], subject) is False for subject in subjects):
        return "can never hold on this grid, whatever is filled in"
    if not _depends_on_print(rule) and all(_verdict(rules, [rule.must], subject) for subject in subjects):
        return "asks nothing on this grid: it holds whatever is filled in"
    return None


def _verdict(rules: "WrittenRules", tests: Sequence[Expr], subject: Subject) -> bool | None:
    """Whether they all hold, on the empty board."""
    whole = all_of(rules.grounder.test(test, focus_on(subject)) for test in tests)
    return whole.truth(rules.board.model.domains)


def _passing(rules: "WrittenRules", rule: Rule, conditions: Sequence[Expr]) -> list[Subject]:
    """The subjects that could meet them."""
    return [subject for subject in rules.subjects[rule] if _verdict(rules, conditions, subject) is not False]


def _depends_on_print(rule: Rule) -> bool:
    return bool(rule.each.path) or rule.each.form in _PRINTED_FORMS or not rule.ops.isdisjoint(_PRINTED_OPS)
