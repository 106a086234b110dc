"""How a what-if is told and drawn: its question, its lettered lines, its clash and its verdict."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count

from deduce.engine.argument import Argument
from deduce.engine.english import counted, letters, sentence
from deduce.engine.facts import Fact, is_placement, variable_of
from deduce.engine.model import Model
from deduce.engine.refutation import Case, Folded, Refutation
from deduce.engine.steps import Step
from deduce.engine.words import CLUE, Phrase, Place, Series
from deduce.explain.figures import SUPPOSED, Figure, figure_of, figures_of
from deduce.explain.lines import Line, Style
from deduce.explain.stretches import ProofLine, proof_lines, stretches
from deduce.explain.voice import Mood, briefly, spoken, told

_LONGEST_FOR_A_PERSON = 30
_LONGEST_LEMMA_RETOLD = 3


def asking(model: Model, case: Case) -> str:
    return f"What if {spoken(case.supposition(model), Mood.IF)}?"


def question(refutation: Refutation, mood: Mood = Mood.PLAIN) -> str:
    """A split opens by saying what its cases are of."""
    if refutation.cover:
        return told(refutation.cover.account(()), mood)
    return asking(refutation.model, refutation.branches[0])


def caveat(refutation: Refutation) -> str:
    if refutation.length <= _LONGEST_FOR_A_PERSON:
        return ""
    return f"This takes {refutation.length} steps, more than a person would follow."


def clash(case: Case, said: Collection[str] = ()) -> str:
    return told(case.end.account(()).without(said), Mood.WOULD)


def titled(refutation: Refutation) -> list[tuple[str, Case]]:
    """The cases that need an argument, with a title if there are several. Any other gives the result as it stands."""
    cases = [case for case in refutation.branches if case.fails or case.steps]
    return [(f"Case {number}" if len(cases) > 1 else "", case) for number, case in enumerate(cases, 1)]


def verdict(refutation: Refutation, mood: Mood) -> str:
    model = refutation.model
    result = model.stating(refutation.conclusions)
    standing = [case for case in refutation.branches if not case.fails]
    if len(standing) > 1:
        plain = Series((case.supposition(model) for case in standing if not case.steps), "or")
        rest = sentence(spoken(Phrase("otherwise" if titled(refutation) else None, plain), mood)) if plain.parts else ""
        link = "either way," if len(standing) == 2 else "in every case that is left,"
        return f"{rest} {sentence(f'{link} {spoken(result, mood)}')}".strip()
    if standing and standing[0].words is not None:
        return sentence(spoken(Phrase("so", standing[0].words, ":", result), mood))
    return sentence(f"so {spoken(result, mood)}")


def summary(refutation: Refutation, mood: Mood) -> str:
    """All but its steps."""
    lines = [question(refutation, mood)]
    for _, case in titled(refutation):
        if refutation.cover:
            lines.append(asking(refutation.model, case))
        if case.steps:
            outcome = "goes wrong" if case.fails else "leads to the result"
            lines.append(f"That {outcome} after {counted(case.length, 'step')}.")
        if case.fails:
            lines.append(clash(case))
    return " ".join([*lines, verdict(refutation, mood)])


def lines_of(refutation: Refutation, depth: int = 0) -> list[Line]:
    """The whole proof. One that is inside another is at a greater `depth`."""
    mood = Mood.WOULD if depth else Mood.PLAIN
    lines = [Line(question(refutation, mood), depth=depth, style=Style.STRONG)]
    if caveat(refutation) and not depth:
        lines.append(Line(caveat(refutation)))
    labels = map(letters, count())
    said: set[str] = set()
    if not refutation.cover:
        [case] = refutation.branches
        lines += _steps_told(case, labels, depth + 1, said)
        return [*lines, Line(f"{clash(case, said)} {verdict(refutation, mood)}", depth=depth)]
    for title, case in titled(refutation):
        opening = f"{title}. {asking(refutation.model, case)}" if title else asking(refutation.model, case)
        if not case.steps:
            lines.append(Line(f"{opening} {clash(case, said)}", depth=depth))
            continue
        lines += [Line(opening, depth=depth), *_steps_told(case, labels, depth + 1, said)]
        if case.fails:
            lines.append(Line(clash(case, said), depth=depth))
    return [*lines, Line(verdict(refutation, mood), depth=depth)]


def _steps_told(case: Case, labels: Iterator[str], depth: int, said: set[str]) -> Iterator[Line]:
    """A rule is quoted once in a proof. `said` has those that have been, and gains more."""
    made: set[Fact] = set()
    for label, steps in proof_lines(case, labels):
        if isinstance(inner := steps[0].argument, Refutation):
            first, *rest = lines_of(inner, depth)
            yield from (first._replace(label=label), *rest)
        else:
            retold = [part for step in steps for part in (_unfolded(step) if _is_short_lemma(step) else [step])]
            # A lemma may go over ground that an earlier line has covered.
            retold = [step for step in retold if not made.issuperset(step.conclusions)] or retold
            made.update(fact for step in retold for fact in step.conclusions)
            accounts = []
            for step in retold:
                account = step.argument.account(step.conclusions).without(said)
                accounts.append(account)
                if not account.gist:
                    said.update(account.sayings())
            yield Line(briefly(accounts, Mood.WOULD), label, depth)


def _is_short_lemma(step: Step) -> bool:
    """To read its reasons again is quicker than to look back for them."""
    argument = step.argument
    if not isinstance(argument, Folded) or argument.recalls is None:
        return False
    is_plain = not any(isinstance(part.argument, Refutation) for part in argument.parts)
    return is_plain and len(argument.parts) <= _LONGEST_LEMMA_RETOLD


def figures(refutation: Refutation) -> list[Figure]:
    """Each is drawn over the board as it was before the supposition."""
    main, *rest = drawn = _proof_figures(refutation, (), "") or [Figure()]
    removals = [fact for fact in refutation.grounds.premises if not is_placement(fact)]
    covers_removals = not {*map(variable_of, removals)}.isdisjoint(map(variable_of, main.supposed))
    if main.supposed and not main.caption:
        if not covers_removals:
            return [replace(main, concluded=refutation.conclusions), *rest]
        # The reader needs to see what was pencilled where the supposed marks now stand.
        drawn = [replace(main, caption=SUPPOSED), *rest]
    subject = replace(refutation.account(()).subject, supposed=())
    whole = figure_of(refutation.cover) if refutation.cover else Figure([subject])
    whole = replace(whole, concluded=refutation.conclusions, supposed=(), noted=removals)
    return [whole, *(figure for figure in drawn if figure.supposed)]


def _proof_figures(refutation: Refutation, outer: Sequence[Fact], name: str) -> list[Figure]:
    """`outer` is what the what-ifs round this one have supposed, and `name` the line of theirs that it is."""
    found: list[Figure] = []
    labels = map(letters, count())
    for own_title, case in titled(refutation):
        title = _joined(name, own_title)
        supposed = [*outer, *case.assumed]
        parts = stretches(proof_lines(case, labels))
        for lines in parts:
            caption = _joined(title, f"{lines[0].label} to {lines[-1].label}") if len(parts) > 1 else title
            found += _stretch_figures(lines, case.end if case.fails and lines is parts[-1] else None, supposed, caption)
            supposed += [fact for line in lines for step in line.steps for fact in step.conclusions]
    return found


def _stretch_figures(
    lines: Sequence[ProofLine], end: Argument | None, before: Sequence[Fact], caption: str
) -> list[Figure]:
    """One for the stretch, and then those of any line that has cases or letters of its own."""
    supposed = [*before]
    parts: list[Figure] = []
    asides: list[Figure] = []
    for label, steps in lines:
        for step in steps:
            if isinstance(step.argument, Refutation):
                asides += _proof_figures(step.argument, supposed, f"Line {label}")
            else:
                parts += [_in_the_background(figure_of(each.argument, each.conclusions)) for each in _unfolded(step)]
                asides += _own_figures(step.argument, step.conclusions, supposed, f"Line {label}")
            supposed += step.conclusions
    if end:
        last = figure_of(end)
        parts.append(replace(last, places=[place for place in last.places if not place.supposed]))
        own = _own_figures(end, (), supposed, _joined(caption, "The clash"))
        asides += [figure for figure in own if len(figure.supposed) > len(supposed)]
    figure = Figure(
        places=[place for part in parts for place in part.places],
        supposed=supposed,
        tacit=[fact for part in parts for fact in part.tacit],
        noted=[*dict.fromkeys(note for part in parts for note in part.noted)],
        caption=caption,
        clues=[clue for part in parts for clue in part.clues],
    )
    return [figure, *asides]


def _unfolded(step: Step) -> Sequence[Step]:
    """A run is checked by the marks along it. A long lemma's steps were drawn where it was argued."""
    argument = step.argument
    if isinstance(argument, Folded) and (argument.recalls is None or _is_short_lemma(step)):
        return argument.parts
    return [step]


def _in_the_background(figure: Figure) -> Figure:
    """Its marks and clues are shown, but only the clash tints its cells, so that the eye finds it."""

    def plain(place: Place) -> Place:
        return replace(place, letter="", cells=place.cells if place.role is CLUE else ())

    return replace(figure, places=[plain(place) for place in figure.places if not place.supposed])


def _own_figures(argument: Argument, conclusions: Sequence[Fact], outer: Sequence[Fact], name: str) -> list[Figure]:
    """Those that its words point at by a letter."""
    return [
        replace(figure, concluded=(), supposed=[*outer, *figure.supposed], caption=_joined(name, figure.caption))
        for figure in figures_of(argument, conclusions)
        if any(place.letter for place in figure.places)
    ]


def _joined(*names: str) -> str:
    return ", ".join(filter(None, names))
