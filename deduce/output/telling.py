"""One step on a page."""

from collections.abc import Sequence
from itertools import count

from rich.text import Text

from deduce.engine.argument import Account
from deduce.engine.english import letters
from deduce.engine.facts import Fact
from deduce.engine.refutation import Refutation
from deduce.engine.steps import Step
from deduce.explain import whatifs
from deduce.explain.lemmas import lemmas
from deduce.explain.voice import Mood, briefly, sentences_of, told
from deduce.output.page import Page


def step_text(step: Step, shown: Sequence[Fact]) -> str:
    if isinstance(step.argument, Refutation):
        return whatifs.summary(step.argument, Mood.PLAIN)
    return told(step.argument.account(shown))


def tell_step(page: Page, name: Text, account: Account, label: Text, indent: int, purpose: Text, eureka: bool) -> None:
    """A long chain has a line for each link."""
    if account.is_listed:
        first, *links, last = sentences_of(account)
        page.paragraph(Text.assemble(name, first), label, indent)
        for index, line in enumerate(links):
            page.paragraph(line, Text(f"{letters(index)}. ", "dim"), indent + 5)
        page.paragraph(Text.assemble(last, purpose), indent=indent)
    else:
        page.paragraph(Text.assemble(name, told(account), purpose), label, indent)
    if eureka and account.eureka:
        page.paragraph(Text(account.eureka, "dim"), indent=indent)


def tell_what_if(
    page: Page, refutation: Refutation, label: Text, indent: int, purpose: Text, nested: bool = False
) -> None:
    question = Text.assemble((whatifs.question(refutation), "bold"))
    if whatifs.caveat(refutation) and not nested:
        question.append(f" {whatifs.caveat(refutation)}")
    page.paragraph(question, label, indent)
    inner, labels = indent + 3 + len(letters(len(refutation.steps))), map(letters, count())
    for heading, steps in lemmas(refutation):
        if heading:
            page.paragraph(Text(heading, "italic"), indent=indent)
        for step in steps:
            letter = Text(f"{next(labels)}. ", "dim")
            if isinstance(step.argument, Refutation):
                tell_what_if(page, step.argument, letter, inner, Text(), nested=True)
            else:
                page.paragraph(briefly([step.argument.account(step.conclusions)], Mood.WOULD), letter, inner)
    verdict = whatifs.verdict(refutation, Mood.WOULD if nested else Mood.PLAIN)
    page.paragraph(Text.assemble(f"{whatifs.clash(refutation)} {verdict}", purpose), indent=indent)
