"""Which shapes of rule a rule set may have, going by its words. Only their packages are imported."""

from typing import TYPE_CHECKING

from deduce.mechanics import SHAPES

if TYPE_CHECKING:
    from deduce.language.statement import Statement


def shapes_in(statement: "Statement") -> tuple[str, ...]:
    """No technique of any other package may fit it."""
    uses, has_digits = statement.uses, statement.vocabulary.has_digits
    has_groups = uses("group") or statement.has_subject("group")
    may_have_twins = bool(statement.states) and uses("distinct") and uses("number")
    may_have = {
        "distinct": has_digits,
        "counts": True,
        "connection": has_groups or uses("connected", "same_shape") or may_have_twins,
        "groups": has_groups,
        "sight": uses("run", "until"),
        "runs": uses("blocks", "ring", "rises", "nth", "between"),
        "sums": has_digits or uses("sum"),
        "loops": statement.vocabulary.has_links or uses("inside", "sides"),
        "plain": True,
    }
    return tuple(shape for shape in SHAPES if may_have[shape])
