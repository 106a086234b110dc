"""The sentences that frame a what-if: its question, its clash and its verdict."""

from deduce.engine.english import counted, sentence, uncapitalised
from deduce.engine.refutation import Refutation
from deduce.explain.voice import Mood, spoken, told

_LONGEST_FOR_A_PERSON = 30


def question(refutation: Refutation) -> str:
    return f"What if {spoken(refutation.supposition(), Mood.IF)}?"


def caveat(refutation: Refutation) -> str:
    if refutation.length <= _LONGEST_FOR_A_PERSON:
        return ""
    return f"This takes {refutation.length} steps, more than a person would follow."


def clash(refutation: Refutation) -> str:
    return f"Then {uncapitalised(told(refutation.clash.account(()), Mood.WOULD))}"


def verdict(refutation: Refutation, mood: Mood) -> str:
    return sentence(f"so {spoken(refutation.model.stating([refutation.concluded]), mood)}")


def summary(refutation: Refutation, mood: Mood) -> str:
    """All but its steps."""
    lines = [question(refutation)]
    if refutation.steps:
        lines.append(f"That goes wrong after {counted(refutation.length, 'step')}.")
    return " ".join([*lines, told(refutation.clash.account(()), Mood.WOULD), verdict(refutation, mood)])
