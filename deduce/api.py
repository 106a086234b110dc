"""The public functions."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, overload

from deduce.engine.garbage import seldom_collecting
from deduce.engine.limits import (
    DEFAULT_BUDGET,
    DEFAULT_DISCOVERING_BUDGET,
    DEFAULT_GENERATING_BUDGET,
    DEFAULT_MAX_DEPTH,
)
from deduce.engine.puzzle import UNNAMED, Puzzle, PuzzleError
from deduce.formats.mappings import Item
from deduce.formats.progress import Progress, open_progress, with_progress
from deduce.formats.reading import Unreadable, read_item
from deduce.formats.rulefiles import RulesSource, asked_for
from deduce.formats.saved import format_fault, has_steps, read_saved_item
from deduce.formats.sources import read_file
from deduce.formats.streams import Stream
from deduce.output.converting import USUAL_DPI, as_png, converted
from deduce.output.files import PAGE, guard, write_file
from deduce.results import (
    BookResult,
    CheckResult,
    CourseResult,
    FoundPattern,
    GenerateResult,
    HintResult,
    RateResult,
    SolveResult,
    VerifyResult,
)
from deduce.rulebook.catalogue import genre_ids, offered, ruleset
from deduce.rulebook.data import bundled_puzzles
from deduce.rulebook.ladders import unlisted
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.hint import WHOLE, Hint
from deduce.solving.solve import Options, Solve, verify_solve

Source = Puzzle | Mapping[str, Any] | str | os.PathLike[str]


@dataclass(frozen=True, kw_only=True)
class Genre:
    id: str
    name: str
    credit: str
    rules: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class TechniqueInfo:
    """`difficulty` is the least that the technique costs in this genre. An `exotic` one is used only by name."""

    id: str
    genre: str
    name: str
    difficulty: float
    routine: bool
    summary: str
    exotic: bool = False


def _items(source: Source, asked: Ruleset | None) -> Iterator[tuple[Item, str | None, str]]:
    """Each with the source's name, and the id that it has unless it names its own."""
    if isinstance(source, Puzzle):
        return iter([(Item(source.to_dict()), None, source.id)])
    if isinstance(source, Mapping | list):
        return iter([(Item(source), None, UNNAMED)])
    if not isinstance(source, str | os.PathLike):
        raise PuzzleError(f"a puzzle can't be read from {type(source).__name__}; give text, a path or a mapping")
    if not isinstance(source, str) and not os.path.exists(source):
        read_file(source)  # for its message
    stream = Stream(os.fspath(source), asked, reads_input=False)
    return ((item, stream.name, id) for item, id in stream)


def _read(source: Source, asked: Ruleset | None) -> Iterator[Puzzle | Unreadable]:
    return (found for item, name, id in _items(source, asked) for found in read_item(item, name, id, asked))


def load_all(source: Source, *, genre: str | None = None, rules: RulesSource | None = None) -> list[Puzzle]:
    """Every puzzle in a file, a bundled puzzle's name, a puzzle's text, or a mapping.

    A bare grid needs a `genre`, or `rules`: a rule set of your own, as a file's path or a mapping.
    """
    puzzles = []
    for found in _read(source, asked_for(genre, rules)):
        if isinstance(found, Unreadable):
            raise found.error
        puzzles.append(found)
    return puzzles


def load(source: Source, *, genre: str | None = None, rules: RulesSource | None = None) -> Puzzle:
    """Like `load_all`, for a source that holds one puzzle."""
    puzzles = load_all(source, genre=genre, rules=rules)
    if len(puzzles) != 1:
        raise PuzzleError(f"the source holds {len(puzzles)} puzzles; use load_all")
    return puzzles[0]


def _from(puzzle: Puzzle, progress: Progress | None) -> Puzzle:
    return puzzle if progress is None else with_progress(puzzle, open_progress(progress))


def _names(techniques: Iterable[str]) -> tuple[str, ...]:
    return (techniques,) if isinstance(techniques, str) else tuple(techniques)


def _options(
    max_depth: int,
    budget: int,
    timeout: float | None,
    only: Iterable[str] | None,
    without: Iterable[str],
    uniqueness: bool,
) -> Options:
    return Options(max_depth, budget, timeout, None if only is None else _names(only), _names(without), uniqueness)


def _required(genre: str | None, rules: RulesSource | None) -> Ruleset:
    asked = asked_for(genre, rules)
    if asked is None:
        raise PuzzleError("name a genre, or give rules")
    return asked


def solve(
    source: Source,
    *,
    genre: str | None = None,
    rules: RulesSource | None = None,
    max_depth: int = DEFAULT_MAX_DEPTH,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
    only: Iterable[str] | None = None,
    without: Iterable[str] = (),
    uniqueness: bool = True,
    progress: Progress | None = None,
) -> SolveResult:
    """Solve step by step, and rate. `only` and `without` take the ids of techniques, `what-if` among them."""
    puzzle = _from(load(source, genre=genre, rules=rules), progress)
    options = _options(max_depth, budget, timeout, only, without, uniqueness)
    with seldom_collecting():
        return Solve(puzzle, options).solve_result()


def rate(
    source: Source,
    *,
    genre: str | None = None,
    rules: RulesSource | None = None,
    max_depth: int = DEFAULT_MAX_DEPTH,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
    only: Iterable[str] | None = None,
    without: Iterable[str] = (),
    uniqueness: bool = True,
) -> RateResult:
    """The rating that `solve` gives, without the cost of putting the steps into words."""
    puzzle = load(source, genre=genre, rules=rules)
    options = _options(max_depth, budget, timeout, only, without, uniqueness)
    with seldom_collecting():
        return Solve(puzzle, options).rate_result()


def hint(
    source: Source,
    *,
    genre: str | None = None,
    rules: RulesSource | None = None,
    progress: Progress | None = None,
    level: int = WHOLE,
    technique: str | None = None,
    every: bool = False,
    max_depth: int = DEFAULT_MAX_DEPTH,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
    only: Iterable[str] | None = None,
    without: Iterable[str] = (),
    uniqueness: bool = True,
) -> HintResult:
    """The steps up to the next mark; or, in the position as it is, one instance of a `technique` or `every` one."""
    options = _options(max_depth, budget, timeout, only, without, uniqueness)
    return Hint(_from(load(source, genre=genre, rules=rules), progress), options, technique, every, level).result()


def check(
    source: Source,
    *,
    genre: str | None = None,
    rules: RulesSource | None = None,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
    brief: bool = False,
    redundant: bool = False,
) -> CheckResult:
    """Count the solutions, and unless `brief`, diagnose. `redundant` also tries the puzzle without each clue."""
    from deduce.author.diagnosis import Diagnosis

    options = Options(budget=budget, timeout=timeout)
    return Diagnosis(load(source, genre=genre, rules=rules), options, brief, redundant).result()


def generate(
    genre: str | None = None,
    *,
    rules: RulesSource | None = None,
    size: int | str | Sequence[int] | None = None,
    grade: str | Iterable[str] | None = None,
    require: str | Iterable[str] | None = None,
    clues: int | None = None,
    symmetry: str | None = None,
    seed: int | None = None,
    count: int = 1,
    max_depth: int = DEFAULT_MAX_DEPTH,
    budget: int = DEFAULT_GENERATING_BUDGET,
    timeout: float | None = None,
    only: Iterable[str] | None = None,
    without: Iterable[str] = (),
    uniqueness: bool = True,
) -> list[GenerateResult]:
    """New puzzles, `count` of each grade, and no two with the same solution. The bounds are for each of them."""
    from deduce.author.orders import Order, read_grades, read_size, seed_for
    from deduce.author.series import series

    asked = _required(genre, rules)
    options = _options(max_depth, budget, timeout, only, without, uniqueness)
    order = Order(asked, read_size(size, asked), options, None, require, symmetry, clues or 0)
    return [*series([replace(order, grade=each) for each in read_grades(grade)], seed_for(seed), count)]


def discover(
    genre: str | None = None,
    *,
    rules: RulesSource | None = None,
    seed: int | None = None,
    count: int = 5,
    budget: int = DEFAULT_DISCOVERING_BUDGET,
    timeout: float | None = None,
) -> list[FoundPattern]:
    """Local patterns that the rules imply. The bounds are for the whole search, so there may be fewer, or none."""
    from deduce.author.discovery.search import Discovery
    from deduce.author.orders import seed_for

    asked = _required(genre, rules)
    return [*Discovery(asked, seed_for(seed), count, Options(budget=budget, timeout=timeout)).patterns()]


def book(
    *sources: Source | GenerateResult | Iterable[Source | GenerateResult],
    genre: str | None = None,
    rules: RulesSource | None = None,
    paper: str = "A4",
    title: str | None = None,
    author: str | None = None,
    per_page: int | None = None,
    html: str | os.PathLike[str] | None = None,
    max_depth: int = DEFAULT_MAX_DEPTH,
    budget: int = DEFAULT_BUDGET,
    timeout: float | None = None,
    only: Iterable[str] | None = None,
    without: Iterable[str] = (),
    uniqueness: bool = True,
) -> BookResult:
    """A printable book of every puzzle in the sources, or in lists of them. `html` names a file to write it to."""
    from deduce.output.book.binding import Design, bound
    from deduce.output.book.entries import entries_for

    design = Design(paper, title, author, per_page)
    options = _options(max_depth, budget, timeout, only, without, uniqueness)
    if html is not None:
        guard(Path(html), PAGE)
    puzzles = [puzzle for source in _singly(sources) for puzzle in load_all(source, genre=genre, rules=rules)]
    made = bound([*entries_for(puzzles, options)], design)
    if html is not None:
        write_file(Path(html), made.html, PAGE)
    return made


def _singly(sources: Iterable[Source | GenerateResult | Iterable[Source | GenerateResult]]) -> Iterator[Source]:
    for source in sources:
        if isinstance(source, GenerateResult):
            if source.puzzle is None:
                raise PuzzleError(f"no puzzle was generated: {source.message}", source=source.id)
            yield source.puzzle
        elif isinstance(source, str | bytes | Mapping) or not isinstance(source, Iterable):
            yield source
        else:
            yield from _singly(source)


@overload
def convert(  # type: ignore[overload-overlap]
    source: Source, to: Literal["png"], *, genre: str | None = None, rules: RulesSource | None = None, dpi: int = ...
) -> bytes: ...
@overload
def convert(source: Source, to: str, *, genre: str | None = None, rules: RulesSource | None = None) -> str: ...
def convert(
    source: Source, to: str, *, genre: str | None = None, rules: RulesSource | None = None, dpi: int = USUAL_DPI
) -> str | bytes:
    """The puzzle as yaml, json, line, puzzlink, fpuzzles, sudokupad, penpa or svg, or as the bytes of a png.

    A format that can't hold it raises.
    """
    puzzle = load(source, genre=genre, rules=rules)
    return as_png(puzzle, dpi) if to == "png" else converted(puzzle, to)[0]


def draw(
    source: Source | SolveResult | HintResult,
    *,
    step: int | None = None,
    chapter: int | None = None,
    genre: str | None = None,
    rules: RulesSource | None = None,
    timeout: float | None = None,
) -> str:
    """SVG that stands alone: a puzzle as printed, a solve as solved, or one `step` or `chapter`, counted from 1.

    A solve or a hint may be a saved record. A puzzle is solved first, if a step or chapter of it is asked for.
    """
    from deduce.output.storyboard import storyboard_of, storyboard_of_solving

    if step is not None and chapter is not None:
        raise PuzzleError("ask for a step or a chapter, not both")
    Options(timeout=timeout)  # for its check
    source = source.to_dict() if isinstance(source, SolveResult | HintResult) else source
    puzzle = load(source, genre=genre, rules=rules)
    item, name, _ = next(_items(source, asked_for(genre, rules)))
    if has_steps(item.value):
        if cause := format_fault(item.value):
            raise PuzzleError(cause, source=name)
        pictures = storyboard_of(puzzle, item.value, timeout)
    elif step is None and chapter is None:
        return converted(puzzle, "svg")[0]
    else:
        pictures = storyboard_of_solving(puzzle, timeout)
    if chapter is not None:
        return pictures.chapter(chapter)
    return pictures.whole() if step is None else pictures.step(step)


def course(
    genre: str | None = None,
    *,
    rules: RulesSource | None = None,
    up_to: str | None = None,
    count: int = 3,
    size: int | str | Sequence[int] | None = None,
    seed: int | None = None,
    budget: int | None = None,
    timeout: float | None = None,
    html: str | os.PathLike[str] | None = None,
) -> CourseResult:
    """Lessons up to a grade or technique, with `count` exercises each. `html` names a file to write the page to."""
    from deduce.author.orders import seed_for
    from deduce.output.html.course import course_page
    from deduce.teach.course.building import Builder
    from deduce.teach.course.publishing import omissions, published

    asked = _required(genre, rules)
    if html is not None:
        guard(Path(html), PAGE)
    made = Builder(asked, seed_for(seed), count, size, up_to, budget, timeout).course()
    page = course_page(made) if made.units else ""
    if html is not None and page:
        write_file(Path(html), page, PAGE)
    return CourseResult(lessons=published(made), left_out=omissions(made), html=page)


def verify(
    solved: SolveResult | Mapping[str, Any], *, budget: int = DEFAULT_BUDGET, timeout: float | None = None
) -> VerifyResult:
    """Prove each step of a solve, or of its saved record, from the step's citations alone."""
    found = read_saved_item(Item(solved.to_dict() if isinstance(solved, SolveResult) else solved), None, UNNAMED)
    if isinstance(found, Unreadable):
        raise found.error
    return verify_solve(found.puzzle, found.record, Options(budget=budget, timeout=timeout))


def list_genres() -> list[Genre]:
    rulesets = map(ruleset, genre_ids())
    return [Genre(id=rules.id, name=rules.name, credit=rules.credit, rules=rules.rules) for rules in rulesets]


def list_puzzles(genre: str | None = None) -> list[Puzzle]:
    """The bundled puzzles. Each one's `id` is the name that loads it."""
    wanted = genre_ids() if genre is None else [ruleset(genre).id]
    return [load(path) for path in bundled_puzzles().values() if path.parent.name in wanted]


def list_techniques(genre: str | None = None, *, rules: RulesSource | None = None) -> list[TechniqueInfo]:
    """Each genre's techniques, easiest first."""
    asked = asked_for(genre, rules)
    found = []
    for one in [asked] if asked else map(ruleset, genre_ids()):
        exotic = {entry.rung.id for entry in unlisted(one)}
        found += [
            TechniqueInfo(
                genre=one.id,
                id=rung.id,
                name=rung.name,
                difficulty=rung.difficulty,
                routine=rung.routine,
                summary=summary,
                exotic=rung.id in exotic,
            )
            for rung, summary in sorted(offered(one), key=lambda pair: pair[0].difficulty)
        ]
    return found
