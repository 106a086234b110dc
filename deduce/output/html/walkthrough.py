"""A solve as a page that stands alone. Each chapter opens into its steps."""

from dataclasses import dataclass, field

from deduce.drawing.svg.scene import Scene
from deduce.engine.ladder import Rung
from deduce.explain.document import Chapter, Section, step_figures
from deduce.explain.figures import Figure, figure_of
from deduce.explain.lines import Line
from deduce.explain.outline import Detail, key_steps
from deduce.explain.slicing import Entry, needed_facts
from deduce.output import framing
from deduce.output.html.assets import filled
from deduce.output.html.film import Film, Item
from deduce.output.html.parts import Captioned, pictures_in, shown_lesson
from deduce.solving.solve import Solve
from deduce.teach.lessons import lessons

# Paper has no scrubber, so it gets a figure for each section or key step, unless that would swell the page.
_MOST_CELLS_IN_PRINT = 2500


@dataclass
class _Step:
    item: Item
    rung: Rung
    rests_on: list[Item]
    is_key: bool = False
    figure: str | None = None
    cases: list[Captioned] = field(default_factory=list)

    @property
    def price(self) -> float:
        return self.rung.difficulty


@dataclass
class _Section:
    frame: int
    number: str
    heading: str
    lines: list[Line]
    price: float
    # For paper. On a screen, the first figure is on the stage.
    figure: str | None
    # The other figures, each with its caption.
    cases: list[Captioned]
    steps: list[_Step] = field(default_factory=list)
    is_key: bool = True


class _Walkthrough:
    def __init__(self, solve: Solve, detail: Detail) -> None:
        self._solve = solve
        self._detail = detail
        self._scene = Scene(solve.game, pencil=True)
        # Figures that stand in the text show only the pencil marks that they use.
        self._still = Scene(solve.game)
        self._stills: list[str] = []
        self._film = Film(self._scene)
        self._items: dict[Entry, Item] = {}
        self._untold: list[str] = []
        self._is_printable = False

    def page(self) -> str:
        solve, game, scene = self._solve, self._solve.game, self._scene
        start = self._film.frame({})
        is_write_up = self._detail in (Detail.WRITE_UP, Detail.BRIEF)
        chapters = solve.chapters() if is_write_up else []
        sections = self._sections(chapters)
        steps = [] if is_write_up else self._steps()
        closing = framing.outcome(solve) if is_write_up else framing.summary(solve, Detail.FULL)
        if solve.rating:
            ending = dict.fromkeys(scene.plain()) | scene.finished(solve.explanation.final.placed)
        else:
            clash = solve.explanation.contradiction
            ending = scene.sheet.highlights(figure_of(clash)) if clash else {}
        words = framing.heading(game, solve.notice)
        used = set() if self._untold else {entry.step.rung.id for entry in self._items}
        stops: list[_Section | _Step] = [*sections, *steps]
        taught = [shown_lesson(lesson) for lesson in lessons(game.ruleset) if lesson.id in used]
        end, film = self._film.frame(ending), self._film.data()
        return filled(
            "walkthrough.html",
            title=words.title or game.ruleset.name,
            words=words,
            verdict=framing.turning_point(solve, chapters) if is_write_up else "",
            genre=game.ruleset,
            board=scene.svg({}, "The board"),
            puzzle=scene.svg(Scene(game).plain(), "The puzzle"),
            answer=scene.svg(ending, "The solution") if solve.rating else None,
            start=start,
            sections=sections,
            steps=steps,
            stops=stops,
            end=end,
            summary=[*self._untold, *closing],
            highest=max((stop.price for stop in stops), default=1) or 1,
            has_digits=any(layer.takes_notes for layer in game.board.layers),
            needs_pencil=not is_write_up and framing.needs_pencil(solve),
            lessons=taught,
            film=film,
            on_stage=[part for drawing in film["drawings"] for _, part in drawing],
            on_paper=[*self._stills, *pictures_in(shown.example for shown in taught)],
        )

    def _decide_on_print(self, figures: int) -> None:
        self._is_printable = figures * len(self._solve.game.board.grid.cells) <= _MOST_CELLS_IN_PRINT

    def _svg(self, figure: Figure, title: str) -> str:
        self._stills.append(self._still.svg(self._still.drawn(figure), title))
        return self._stills[-1]

    def _cases(self, cases: list[Figure]) -> list[Captioned]:
        return [Captioned(case.caption, self._svg(case, case.caption)) for case in cases]

    def _sections(self, chapters: list[Chapter]) -> list[_Section]:
        self._decide_on_print(sum(len(chapter.sections) for chapter in chapters))
        found = []
        for number, chapter in enumerate(chapters, 1):
            if not self._untold and self._solve.is_too_late_to_tell:
                self._untold.append(framing.untold_chapters(self._solve, number))
            if self._untold or not chapter.entries:
                self._scene.sheet.write(needed_facts(chapter.entries))
                continue
            first, *rest = map(self._section, chapter.sections)
            first.number, first.heading = str(number), chapter.heading
            found += [first, *rest]
        return found

    def _section(self, section: Section) -> _Section:
        drawn = needed_facts(section.drawn)
        main, *cases = section.figures or [Figure(routine=drawn)]
        self._still.sheet.write(drawn)
        entries = [*section.drawn, *section.told]
        shown = _Section(
            frame=self._film.preview(drawn, main),
            number="",
            heading="",
            lines=section.lines,
            price=max(entry.step.rung.difficulty for entry in entries),
            figure=self._svg(main, "The position") if self._is_printable and section.figures else None,
            cases=self._cases(cases),
            is_key=bool(section.told),
        )
        shown.steps = [*map(self._step, entries)]
        return shown

    def _steps(self) -> list[_Step]:
        explanation = self._solve.explanation
        keys, found = key_steps(explanation.shown), []
        self._decide_on_print(len(keys))
        for entry in explanation.told if self._detail is Detail.FULL else explanation.shown:
            if not self._untold and self._solve.is_too_late_to_tell:
                self._untold.append(framing.untold(self._solve, entry))
            if self._untold:
                self._scene.sheet.write(entry.needed)
                continue
            is_key, figure, cases = entry.number in keys, None, []
            if is_key and self._is_printable:
                main, *others = step_figures(entry.step, entry.needed)
                figure, cases = self._svg(main, "A key step"), self._cases(others)
            found.append(step := self._step(entry))
            step.is_key, step.figure, step.cases = is_key, figure, cases
        return found

    def _step(self, entry: Entry) -> _Step:
        facts = entry.step.conclusions if self._detail is Detail.FULL else entry.needed
        self._items[entry] = item = self._film.step(entry.step, facts, str(entry.number or "-"))
        self._still.sheet.write(facts)
        earlier = [self._items[each] for each in entry.rests_on if each in self._items]
        return _Step(item, entry.step.rung, sorted(earlier, key=lambda each: each.frame))


def walkthrough(solve: Solve, detail: Detail = Detail.WRITE_UP) -> str:
    return _Walkthrough(solve, detail).page()
