"""The sentences that frame a what-if: its question, its clash and its verdict."""

from itertools import count

from deduce.engine.english import counted, letters, sentence, uncapitalised
from deduce.engine.refutation import Refutation
from deduce.explain.figures import Figure, figures_of
from deduce.explain.lemmas import lemmas
from deduce.explain.lines import Line, Style
from deduce.explain.voice import Mood, briefly, spoken, told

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


def lines_of(refutation: Refutation, depth: int = 0) -> list[Line]:
    """The whole proof. One that is inside another is at a greater `depth`."""
    lines = [Line(question(refutation), depth=depth, style=Style.STRONG)]
    if caveat(refutation) and not depth:
        lines.append(Line(caveat(refutation)))
    labels = map(letters, count())
    for heading, steps in lemmas(refutation):
        if heading:
            lines.append(Line(heading, depth=depth, style=Style.ASIDE))
        for step in steps:
            if isinstance(step.argument, Refutation):
                first, *rest = lines_of(step.argument, depth + 1)
                lines += [first._replace(label=next(labels)), *rest]
            else:
                text = briefly([step.argument.account(step.conclusions)], Mood.WOULD)
                lines.append(Line(text, next(labels), depth + 1))
    ending = verdict(refutation, Mood.WOULD if depth else Mood.PLAIN)
    return [*lines, Line(f"{clash(refutation)} {ending}", depth=depth)]


def figures(refutation: Refutation) -> list[Figure]:
    """Each is drawn over the board as it was before the supposition."""
    return figures_of(refutation, [refutation.concluded])
