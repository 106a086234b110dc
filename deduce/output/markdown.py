"""A whole solve in Markdown, with a figure wherever the terminal would draw a key step or a pattern."""

import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from itertools import count

from deduce.drawing.svg.scene import Marks, Scene
from deduce.engine.english import letters, printable
from deduce.engine.refutation import Refutation
from deduce.explain import whatifs
from deduce.explain.lemmas import lemmas
from deduce.explain.outline import Detail, Passage, outline
from deduce.explain.voice import Mood, briefly, lines_of
from deduce.output.framing import heading, needs_pencil, passage_label, passage_name, summary, untold
from deduce.solving.solve import Solve

# Keeps a figure, and gives the address to find it at.
Keeper = Callable[[str], str]


def embedded(svg: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"


def _text(words: str) -> str:
    """Entities stay text in every dialect, where a backslash before `<` does not."""
    words = re.sub(r"[&<>|~$]", lambda found: f"&#{ord(found[0])};", printable(words).strip())
    words = re.sub(r"[\\`*_\[\]]|(?<!&)#|^[-+=]|(?<=:)/(?=/)", r"\\\g<0>", words)
    return re.sub(r"^([0-9]+)([.)])", r"\1\\\2", words)


def markdown(solve: Solve, detail: Detail, every_board: bool, eureka: bool, keep: Keeper = embedded) -> str:
    scene, final = Scene(solve.game, needs_pencil(solve)), solve.explanation.final.placed

    def figure(marks: Marks, title: str, drawn: Scene = scene) -> str:
        return f"![{title}]({keep(drawn.svg(marks, title, stands_alone=True))})"

    title, genre, note, rules, notation = map(_text, heading(solve.game, solve.notice))
    blocks = [f"# {title or _text(solve.game.ruleset.name)}", genre, note, f"{rules} {notation}"]
    blocks.append(figure(Scene(solve.game).plain(), "The puzzle"))
    is_cut = False
    for passage in outline(solve.explanation, detail, every_board):
        first = passage.entries[0]
        if not is_cut and solve.is_too_late_to_tell:
            is_cut = True
            blocks.append(untold(solve, first))
        if not is_cut and (passage.is_key or detail is not Detail.BRIEF):
            blocks.append(f"({passage_label(passage)}) " + "\n".join(_passage(passage, eureka)))
            if passage.has_board and len(passage.entries) == 1:
                blocks.append(
                    figure(scene.showing(first.step.argument, passage.told(first)), f"Step {passage_label(passage)}")
                )
        for entry in passage.entries:
            scene.sheet.write(passage.told(entry))
    if solve.rating:
        blocks.append(figure(scene.finished(final), "The solution"))
    else:
        clash = solve.explanation.contradiction
        blocks.append(figure(scene.showing(clash) if clash else scene.plain(), "How far the steps got"))
    return "\n\n".join(filter(None, [*blocks, *map(_text, summary(solve, detail))])) + "\n"


def _passage(passage: Passage, eureka: bool) -> Iterator[str]:
    argument, accounts = passage.entries[0].step.argument, passage.accounts()
    if isinstance(argument, Refutation):
        question, *rest = _what_if(argument, "")
        yield from (question, "", *rest)
    elif len(accounts) > 1:
        yield f"*{passage_name(passage)}* {_text(briefly(accounts))}"
    else:
        first, *rest = map(_text, lines_of(accounts[0]))
        yield f"**{passage_name(passage)}** {first}"
        if rest:
            yield from ["", *(f"- {line}" for line in rest[:-1]), "", rest[-1]]
        if eureka and accounts[0].eureka:
            yield from ["", f"`{accounts[0].eureka}`"]


def _what_if(refutation: Refutation, indent: str) -> Iterator[str]:
    caveat = "" if indent else whatifs.caveat(refutation)
    yield f"**{_text(whatifs.question(refutation))}** {caveat}".strip()
    labels = map(letters, count())
    for title, steps in lemmas(refutation):
        if title:
            yield f"{indent}- *{_text(title)}*"
        for step in steps:
            if isinstance(step.argument, Refutation):
                question, *rest = _what_if(step.argument, indent + "  ")
            else:
                question, rest = _text(briefly([step.argument.account(step.conclusions)], Mood.WOULD)), []
            yield from (f"{indent}- ({next(labels)}) {question}", *rest)
    verdict = whatifs.verdict(refutation, Mood.WOULD if indent else Mood.PLAIN)
    yield f"{indent}- {_text(whatifs.clash(refutation))} **{_text(verdict)}**"
