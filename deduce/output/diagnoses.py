"""A diagnosis on a page."""

from collections.abc import Sequence

from rich.text import Text

from deduce.author.diagnosis import Diagnosis
from deduce.author.path import Bend
from deduce.drawing.sheet import Sheet
from deduce.engine.english import count, listing, plural, sentence
from deduce.engine.facts import has
from deduce.explain.document import step_lines
from deduce.output.page import Page
from deduce.output.sections import print_lines
from deduce.output.terminal import print_chapters
from deduce.solving.solve import Solve


def print_diagnosis(page: Page, diagnosis: Diagnosis) -> None:
    solve, solutions = diagnosis.solve, diagnosis.solutions
    if solve and solutions == []:
        _none(page, diagnosis, solve)
    elif solve and solutions and len(solutions) > 1:
        _several(page, diagnosis, solve, solutions)
    elif solve:
        _one(page, diagnosis, solve)
    if diagnosis.fixes:
        page.blank()
        page.paragraph(
            Text(f"It would have exactly one solution {'; or '.join(f.words for f in diagnosis.fixes)}.", "bold")
        )
    elif solve and solutions and len(solutions) > 1:
        page.paragraph("No clue that would leave one solution was found. Try changing the puzzle where they differ.")
    if solutions is not None and diagnosis.limit:
        page.paragraph(f"There may be more to say, but {diagnosis.limit}.")
    page.blank()


def _none(page: Page, diagnosis: Diagnosis, solve: Solve) -> None:
    if len(diagnosis.clash) > 1:
        every = "all hold, though any fewer can" if len(diagnosis.clash) > 2 else "both hold"
        page.paragraph(f"These {count(len(diagnosis.clash))} can't {every}: {diagnosis.clash_words()}.")
    elif diagnosis.clash:
        page.paragraph(sentence(f"{diagnosis.clash_words()} can't hold, even with no other clue"))
    page.blank()
    if solve.explanation.contradiction:
        print_chapters(page, solve, solve.chapters())
    else:
        page.paragraph("No short deduction shows the clash.")
    if diagnosis.suspects:
        one = "it is one of these: " if len(diagnosis.suspects) > 1 else "it is "
        page.paragraph(f"If just one clue is wrong, {one}{listing((c.words for c in diagnosis.suspects), 'or')}.")


def _several(page: Page, diagnosis: Diagnosis, solve: Solve, solutions: Sequence[Sequence[int]]) -> None:
    model, sheet = diagnosis.game.model, Sheet(diagnosis.game)
    for number, (values, rival) in enumerate((solutions, solutions[::-1]), 1):
        page.board(sheet.contrasted(values, rival), [f"Solution {number}, with its differences marked."], legends=False)
    final = solve.explanation.final.placed
    sheet.write([has(variable, final[variable]) for variable in model.answer_variables if final[variable] >= 0])
    steps = len(solve.explanation.shown)
    reach = f"Logic gets this far, in {steps} {plural(steps, 'step')}. `deduce solve --steps` tells them."
    if steps:
        page.board(sheet.plain(), [reach])
    else:
        page.paragraph("No technique makes a first step.")


def _bend(page: Page, kind: str, bend: Bend, total: int) -> None:
    entry = bend.entry
    later, rung = total - (entry.number or 0), entry.step.rung
    only = ", the only move of its price" if entry.choices == 1 else ""
    weight = f" {bend.followers} of the {later} later steps {plural(bend.followers, 'rests', 'rest')} on it."
    head = Text.assemble((f"{kind}: ", "bold"), f"step {entry.number}, {rung.name} ({rung.difficulty}){only}.")
    if later:
        head.append(weight)
    page.paragraph(head)
    print_lines(page, step_lines(entry.step, entry.needed), 2)


def _one(page: Page, diagnosis: Diagnosis, solve: Solve) -> None:
    total = len(solve.explanation.shown)
    rating = solve.rating
    if rating is None:
        page.paragraph(f"Its path is not known, since {solve.log.limit}.")
    elif diagnosis.break_in:
        page.paragraph(f"It is {rating.grade} (score {rating.score:.1f}), and takes {total} {plural(total, 'step')}.")
        _bend(page, "Break-in", diagnosis.break_in, total)
        for bend in diagnosis.bottlenecks:
            _bend(page, "Bottleneck", bend, total)
        if not diagnosis.bottlenecks:
            page.paragraph("After that there is no bottleneck.")
        if diagnosis.uncited:
            page.paragraph(f"No step cites {listing((clue.words for clue in diagnosis.uncited), 'or')}.")
    if diagnosis.redundant:
        page.paragraph(Text("Any one of these can go, and leave one solution:", "bold"))
    elif diagnosis.redundant == [] and not diagnosis.limit:
        page.paragraph("No clue can go.")
    for clue, without in diagnosis.redundant or ():
        effect = f"{without.grade}, score {without.score:.1f}" if without else "too hard to rate within the bounds"
        if rating and without:
            effect += f" ({without.score - rating.score:+.1f})" if without.score != rating.score else " (no change)"
        page.paragraph(f"{clue.words}: {effect}", indent=2)
