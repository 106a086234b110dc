"""Rules that can't be what their author meant: they never hold, never apply, or ask nothing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from deduce.engine.english import printable
from deduce.language.expression import REGION_OPS
from deduce.language.grounding.focus import focus_on
from deduce.language.statement import Rule
from deduce.language.subjects import Subject
from deduce.reasoning.terms.term import Test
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
    domains, demands = rules.board.model.domains, rules.demands_of(rule)
    if demands:
        asked = {(demand.subject.name, demand.subject.cells) for demand in demands}
        failing = [demand for demand in demands if demand.test.truth(domains) is False]
        # A stretch is named only if it is too long, and one wrong clue is the puzzle's fault.
        is_hopeless = asked == {(demand.subject.name, demand.subject.cells) for demand in failing}
        is_general = rule.each.form != "stretch" and rule.must.ops.isdisjoint(_PRINTED_OPS)
        if is_hopeless and is_general and not _holds_somewhere(rules, rule, len(asked)):
            return "can never hold on this grid, whatever is filled in"
        return None
    subjects = rules.subjects[rule]
    if not any(_guard(rules, subject).truth(domains) is not False for subject in subjects):
        if not _depends_on_print(rule) or _has_impossible_condition(rules, rule):
            return "never applies: nothing on this grid can be its subject"
    elif not _depends_on_print(rule) and not rule.must.is_printed:
        return "asks nothing on this grid: it holds whatever is filled in"
    return None


def _holds_somewhere(rules: "WrittenRules", rule: Rule, failing: int) -> bool:
    domains = rules.board.model.domains
    return sum(_guard(rules, subject).truth(domains) is not False for subject in rules.subjects[rule]) > failing


def _guard(rules: "WrittenRules", subject: Subject) -> Test:
    """A stretch or a group has no cells yet to ask about, so it is taken to apply."""
    rule = subject.rule
    parts = () if rule.each.form in ("stretch", "group") else filter(None, (rule.each.test, rule.condition))
    return all_of(rules.grounder.test(part, focus_on(subject)) for part in parts)


def _depends_on_print(rule: Rule) -> bool:
    return bool(rule.each.path) or rule.each.form in _PRINTED_FORMS or not rule.ops.isdisjoint(_PRINTED_OPS)


def _has_impossible_condition(rules: "WrittenRules", rule: Rule) -> bool:
    """Whether what it asks of the marks rules out every subject, whatever is printed."""
    parts = (part for test in filter(None, (rule.each.test, rule.condition)) for part in test.conjuncts())
    unprinted = [part for part in parts if part.ops.isdisjoint(_PRINTED_OPS)]
    domains, subjects = rules.board.model.domains, rules.subjects[rule]
    guards = (all_of(rules.grounder.test(part, focus_on(subject)) for part in unprinted) for subject in subjects)
    return bool(subjects) and all(guard.truth(domains) is False for guard in guards)
