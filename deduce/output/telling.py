"""One step on a page."""

from itertools import count

from rich.text import Text

from deduce.engine.english import letters, said, uncapitalised
from deduce.engine.refutation import Refutation
from deduce.engine.technique import Words
from deduce.explain.lemmas import lemmas
from deduce.output.page import Page


def tell_step(page: Page, name: Text, words: Words, label: Text, indent: int, purpose: Text, eureka: bool) -> None:
    """A long chain has a line for each link."""
    if words.lines:
        page.paragraph(Text.assemble(name, words.lines[0]), label, indent)
        for index, line in enumerate(words.lines[1:-1]):
            page.paragraph(line, Text(f"{letters(index)}. ", "dim"), indent + 5)
        page.paragraph(Text.assemble(words.lines[-1], purpose), indent=indent)
    else:
        page.paragraph(Text.assemble(name, said(words.text), purpose), label, indent)
    if eureka and words.eureka:
        page.paragraph(Text(words.eureka, "dim"), indent=indent)


def tell_what_if(
    page: Page, refutation: Refutation, label: Text, indent: int, purpose: Text, nested: bool = False
) -> None:
    question = Text.assemble((refutation.question(), "bold"))
    if refutation.caveat() and not nested:
        question.append(f" {refutation.caveat()}")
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
                words = step.argument.words(step.conclusions)
                page.paragraph(said(words.short or words.text, supposed=True), letter, inner)
    clash = said(refutation.clash.words(()).text, supposed=True)
    page.paragraph(
        Text.assemble(f"Then {uncapitalised(clash)} {said(refutation.verdict(), nested)}", purpose), indent=indent
    )
