"""All that a rule file says in the rule language, with what it inherits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from deduce.board.nouns import StateNoun, state_noun
from deduce.language.each import Each
from deduce.language.expression import REGION_OPS, Expr
from deduce.language.vocabulary import FUNCTIONS, Vocabulary

_NUMBER_OPS = ("number", "has_number", "numbers")


@dataclass(frozen=True, eq=False)
class Rule:
    # From 1, after those that are inherited. The names of its instances hold it.
    number: int
    say: str
    each: Each
    # Its `if`.
    condition: Expr | None
    must: Expr

    def expressions(self) -> list[Expr]:
        return [part for part in (self.each.test, *self.each.sizes, self.condition, self.must) if part]

    @cached_property
    def ops(self) -> frozenset[str]:
        return frozenset[str]().union(*(expression.ops for expression in self.expressions()))

    @property
    def reads_clues(self) -> bool:
        """Whether it reads a number or a symbol in a cell."""
        return not self.ops.isdisjoint((*_NUMBER_OPS, "symbol"))


def _looks_at_numbers(rule: Rule) -> bool:
    """Whether it reads those of other cells than its subject."""
    parts = (part for expression in rule.expressions() for part in expression.walk())
    calls = (part for part in parts if part.op in (*FUNCTIONS, "head", "tail"))
    return any(not call.ops.isdisjoint(_NUMBER_OPS) for call in calls)


@dataclass(frozen=True, eq=False)
class Statement:
    states: tuple[str, ...] = ()
    # The largest digit, unless there are none or they are a mechanic's.
    digits: Expr | None = None
    has_blanks: bool = False
    # Each one's character, by its name.
    symbols: Mapping[str, str] = field(default_factory=dict)
    holes: Expr | None = None
    # The defaults of its `values`. None is `?`.
    settings: Mapping[str, int | None] = field(default_factory=dict)
    rules: tuple[Rule, ...] = ()
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    # Whether it stands on a sudoku, whose boxes are its regions unless a puzzle has others.
    has_boxes: bool = False
    # How it asks for a state, symbol or path to be drawn, by name; and under "number", its numbers.
    drawing: Mapping[str, str] = field(default_factory=dict)

    def expressions(self) -> Iterator[Expr]:
        yield from filter(None, (self.digits, self.holes))
        for rule in self.rules:
            yield from rule.expressions()

    @cached_property
    def _ops(self) -> frozenset[str]:
        return frozenset[str]().union(*(expression.ops for expression in self.expressions()))

    def uses(self, *ops: str) -> bool:
        """Whether any of these words, functions or operators is anywhere in it."""
        return not self._ops.isdisjoint(ops)

    def has_subject(self, *forms: str) -> bool:
        return any(rule.each.form in forms for rule in self.rules)

    @property
    def uses_regions(self) -> bool:
        return self.uses(*REGION_OPS) or self.has_subject("region")

    @cached_property
    def reads_cell_numbers(self) -> bool:
        """Whether a number that is printed in a cell could mean anything."""
        rules = [rule for rule in self.rules if rule.each.form not in ("outside", "corner") or _looks_at_numbers(rule)]
        ops = frozenset[str]().union(self.holes.ops if self.holes else (), *(rule.ops for rule in rules))
        return self.has_subject("arrow") or not ops.isdisjoint(_NUMBER_OPS)

    @cached_property
    def uses_arrows(self) -> bool:
        return any(
            rule.each.form == "arrow" or ("ahead" in rule.ops and rule.each.form != "outside") for rule in self.rules
        )

    @property
    def path_names(self) -> list[str]:
        return list(dict.fromkeys(rule.each.path for rule in self.rules if rule.each.path))

    @cached_property
    def state_nouns(self) -> list[StateNoun]:
        return [state_noun(state, (rule.say for rule in self.rules)) for state in self.states]
