"""Puzzles and results as pieces of a notebook's page. Each picture is an image, so that no style gets in or out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deduce.engine.english import counted, listing
from deduce.engine.puzzle import Puzzle
from deduce.explain.chapters import FINISH
from deduce.output.converting import converted
from deduce.output.framing import grade_of, heading
from deduce.output.html.assets import filled
from deduce.output.markdown import embedded
from deduce.output.storyboard import Storyboard, storyboard_of
from deduce.results import CheckResult, GenerateResult, HintResult, RateResult, SolveResult, VerifyResult
from deduce.rulebook.game import Game

# A notebook's file holds every picture, and each has its own styles.
_MOST_PICTURES = 30
# For finding a solve's arguments again. Beyond it, steps are drawn from their records.
_SECONDS_TO_REPLAY = 20.0

Result = RateResult | HintResult | CheckResult | GenerateResult | VerifyResult


class _Block(NamedTuple):
    heading: str
    paragraphs: Sequence[str | None]
    svg: str = ""


def _pictures(result: SolveResult | HintResult) -> Storyboard:
    assert result.puzzle
    return storyboard_of(result.puzzle, result.to_dict(), _SECONDS_TO_REPLAY)


def as_svg(shown: Puzzle | SolveResult | HintResult) -> str:
    return converted(shown, "svg")[0] if isinstance(shown, Puzzle) else _pictures(shown).whole()


def as_html(shown: Puzzle | Result) -> str:
    return filled("notebook.html", blocks=_blocks(shown), embedded=embedded)


def _blocks(shown: Puzzle | Result) -> Iterator[_Block]:
    match shown:
        case Puzzle():
            yield _puzzle(shown)
        case SolveResult():
            yield from _solve(shown)
        case RateResult():
            yield _Block(shown.id, _verdict(shown))
        case HintResult():
            yield from _hint(shown)
        case CheckResult():
            yield _Block(shown.id, [shown.message, *_diagnosis(shown)])
        case GenerateResult(puzzle=Puzzle() as puzzle):
            yield _puzzle(puzzle, grade_of(shown.rating) if shown.rating else None, shown.message)
        case GenerateResult():
            yield _Block(shown.id, [shown.message])
        case VerifyResult():
            counts = f"{counted(shown.proved, 'step')} proved, {shown.unproved} unproved and {shown.refuted} refuted."
            yield _Block(shown.id, [counts.capitalize(), *shown.problems])


def _puzzle(puzzle: Puzzle, *more: str | None) -> _Block:
    words = heading(Game(puzzle))
    return _Block(words.title, [words.genre, words.note, words.rules, *more], as_svg(puzzle))


def _verdict(result: RateResult) -> list[str | None]:
    if result.rating is None:
        return [result.message]
    used = ", ".join(f"{technique} {times}" for technique, times in result.rating.techniques.items())
    return [grade_of(result.rating), used and f"Used: {used}.", result.warning]


def _solve(result: SolveResult) -> Iterator[_Block]:
    pictures = _pictures(result)
    wrong = f"These marks were wrong, and are left out: {listing(result.mistakes)}." if result.mistakes else None
    yield _puzzle(result.puzzle, heading(Game(result.puzzle)).notation, wrong)
    for number, chapter in enumerate(result.chapters, 1):
        # The solution comes next.
        is_the_finish = result.rating and chapter.heading == FINISH
        svg = pictures.chapter(number) if number <= _MOST_PICTURES and not is_the_finish else ""
        yield _Block(f"{number}. {chapter.heading}", [chapter.text, _undrawn("chapter", number)], svg)
    code = result.code and f"Solution code: {result.code}"
    yield _Block("The solution" if result.rating else "Not solved", [*_verdict(result), code], pictures.whole())


def _hint(result: HintResult) -> Iterator[_Block]:
    pictures = _pictures(result)
    yield _Block(f"A hint for {result.id}", [result.message], "" if result.steps else pictures.whole())
    for number, step in enumerate(result.steps, 1):
        svg = pictures.step(number) if number <= _MOST_PICTURES else ""
        yield _Block("", [step.text, _undrawn("step", number)], svg)


def _undrawn(what: str, number: int) -> str | None:
    is_first = number == _MOST_PICTURES + 1
    return f"From here on, deduce.draw(result, {what}={number}) gives the pictures." if is_first else None


def _diagnosis(result: CheckResult) -> Iterator[str]:
    if result.rating:
        yield grade_of(result.rating)
    if result.contradiction:
        yield result.contradiction.text
    if result.suspects:
        yield f"If just one clue is wrong, it is at {listing(result.suspects, 'or')}."
    if result.break_in:
        yield f"Break-in: {result.break_in.text}"
    yield from (f"Bottleneck: {step.text}" for step in result.bottlenecks)
    if result.redundant:
        yield f"Any one of these can go: {listing((removal.text for removal in result.redundant), 'or')}."
    if result.fixes:
        yield f"It would have exactly one solution {'; or '.join(fix.text for fix in result.fixes)}."
    if result.limit and result.solutions is not None:
        yield f"There may be more to say, but {result.limit}."
