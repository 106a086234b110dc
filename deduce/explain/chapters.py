"""The editor: it turns the needed steps of a log into chapters, each an insight with its picture and its reason."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache

from deduce.board.board import Board
from deduce.engine.english import capitalised, count, listing, mid_sentence, sentences
from deduce.engine.facts import Fact, variable_of
from deduce.engine.ladder import Rung
from deduce.engine.refutation import Refutation
from deduce.explain.document import Chapter, Section, named_lines, step_figures, step_lines
from deduce.explain.figures import Figure, figure_of
from deduce.explain.insights import choose_insights, is_near_level
from deduce.explain.lines import Line, Style, words_in
from deduce.explain.order import is_mark, is_note, reading_order
from deduce.explain.outline import hardest, way_in
from deduce.explain.slicing import Entry, Explanation, needed_facts
from deduce.explain.voice import briefly, spoken

FINISH = "The finish"
_MOST_ARGUED_IN_A_CHAPTER = 3
_LONGEST_PROOF_TOLD_WHOLE = 12
_MOST_KINDS_NAMED = 3
_MOST_REPEATS_PLACED = 3
_MOST_FACTS_IN_AN_UPSHOT = 3


def write_up(
    board: Board, explanation: Explanation, is_solved: bool, eureka: bool, is_late: Callable[[], bool]
) -> list[Chapter]:
    """Each needed step is in just one chapter. Once it `is_late`, the rest are only drawn."""
    return _Editor(board, explanation, eureka, is_late).chapters(is_solved)


class _Editor:
    def __init__(self, board: Board, explanation: Explanation, eureka: bool, is_late: Callable[[], bool]) -> None:
        self._board = board
        self._explanation = explanation
        self._eureka = eureka
        self._is_late = is_late
        self._entries = explanation.shown if is_late() else reading_order(board, explanation.shown)
        self._level = max((entry.step.rung.difficulty for entry in self._entries), default=0.0)
        self._lines = cache(self._argued)
        self._chapters: list[Chapter] = []
        # For each technique, the number of the first chapter that argues it.
        self._argued_in: dict[str, int] = {}

    def _argued(self, entry: Entry) -> list[Line]:
        return [] if self._is_late() else step_lines(entry.step, entry.needed, self._eureka)

    def chapters(self, is_solved: bool) -> list[Chapter]:
        insights = choose_insights(self._entries, lambda entry: words_in(self._lines(entry)))
        # A setter who is told that a puzzle is broken will want to check every step.
        if self._explanation.contradiction and len(self._entries) <= _LONGEST_PROOF_TOLD_WHOLE:
            insights = set(self._entries)
        drawn: list[Entry] = []
        payoff = None
        for entry, following in zip(self._entries, [*self._entries[1:], None], strict=False):
            if entry is payoff:
                continue
            if entry not in insights or not self._lines(entry) or self._is_late():
                drawn.append(entry)
                continue
            payoff = following if following not in insights and self._pays_off(entry, following) else None
            self._add(entry, drawn, payoff)
            drawn = []
        for number, chapter in enumerate(self._chapters, 1):
            self._head(chapter, is_first=number == 1)
        return [*self._chapters, self._ending(drawn, is_solved)]

    def _pays_off(self, note: Entry, following: Entry | None) -> bool:
        """A removal that leads straight to a mark is told with that mark."""
        if following is None or note not in following.rests_on:
            return False
        return is_note(self._board, note) and not is_note(self._board, following)

    def _add(self, entry: Entry, drawn: list[Entry], payoff: Entry | None) -> None:
        last = self._chapters[-1] if self._chapters else None
        if last is None or not self._continues(last, entry, drawn):
            last = Chapter("", [])
            self._chapters.append(last)
        lead_in = [Line(f"After {self._passed_over(drawn, len(self._chapters))}:", style=Style.ASIDE)] if drawn else []
        figures = step_figures(entry.step, entry.needed)
        figures[0] = replace(figures[0], routine=needed_facts(drawn))
        section = Section([*lead_in, *self._lines(entry)], figures, drawn, [entry])
        if payoff:
            self._tell_payoff(section, payoff)
        last.sections.append(section)
        self._argued_in.setdefault(entry.step.rung.id, len(self._chapters))

    def _continues(self, chapter: Chapter, entry: Entry, drawn: Sequence[Entry]) -> bool:
        """The notes that an insight needs share its chapter."""
        note = chapter.sections[-1].told[-1]
        if len(chapter.sections) >= _MOST_ARGUED_IN_A_CHAPTER or note not in entry.rests_on:
            return False
        has_what_if = any(isinstance(each.step.argument, Refutation) for each in (note, entry))
        return not has_what_if and all(is_note(self._board, each) for each in (note, *drawn))

    def _tell_payoff(self, section: Section, payoff: Entry) -> None:
        account, insight = payoff.account(), section.told[0]
        said = insight.account().sayings()
        # A rule has always held, so "now" comes after it.
        rules = [] if account.gist else account.without(said).sayings()
        text = briefly([account.without(account.sayings())])
        section.lines.append(Line(f"{sentences(*rules)} Now {mid_sentence(text)}".lstrip()))
        section.told.append(payoff)
        main, extra = section.figures[0], figure_of(payoff.step.argument, payoff.needed)
        section.figures[0] = _with_payoff(main, extra)

    def _head(self, chapter: Chapter, is_first: bool) -> None:
        argued = [section.told[0] for section in chapter.sections]
        chapter.insight = insight = hardest(argued[::-1])
        if len(argued) > 1:
            for section, entry in zip(chapter.sections, argued, strict=True):
                start = section.lines.index(self._lines(entry)[0])
                section.lines[start] = named_lines(entry.step, entry.needed)[0]
        place, rung = _subject(insight), insight.step.rung
        if is_first and way_in(self._entries) in argued and not rung.routine:
            chapter.heading = f"The way in: {place} ({mid_sentence(rung.name)})"
        else:
            chapter.heading = f"{capitalised(place)} ({mid_sentence(rung.name)})"
        chapter.upshot = spoken(self._board.model.stating(self._main_facts(chapter.sections[-1].told[-1])))

    def _main_facts(self, entry: Entry) -> Sequence[Fact]:
        marks = [fact for fact in entry.needed if is_mark(self._board, fact)]
        return (marks or entry.needed)[:_MOST_FACTS_IN_AN_UPSHOT]

    def _ending(self, drawn: list[Entry], is_solved: bool) -> Chapter:
        if is_solved:
            heading, opening = FINISH, "The rest is"
        else:
            heading, opening = "The clash" if self._explanation.contradiction else "Where it stops", "Then come"
        lines = [Line(f"{opening} {self._passed_over(drawn, len(self._chapters) + 1)}.")] if drawn else []
        return Chapter(heading, [Section(lines, drawn=drawn)])

    def _passed_over(self, drawn: Sequence[Entry], current: int) -> str:
        """What is well below the puzzle's level is named by its kind. An idea that comes again is referred back to."""
        repeats: dict[int, list[Entry]] = {}
        routine = []
        for entry in drawn:
            chapter = self._argued_in.get(entry.step.rung.id)
            if chapter and is_near_level(entry, self._level) and not self._is_late():
                repeats.setdefault(chapter, []).append(entry)
            else:
                routine.append(entry)
        if not repeats:
            return _kinds(routine)
        again = _referred_back(repeats, current)
        return f"{_kinds(routine)}, with {again}" if routine else again


def _subject(entry: Entry) -> str:
    return entry.account().subject.name


def _many(rung: Rung) -> str:
    return rung.many or f'"{mid_sentence(rung.name)}" steps'


def _kinds(entries: Sequence[Entry]) -> str:
    """The hardest kind is named even if it is rare, since a reader would not guess it."""
    peak = _many(hardest(entries).step.rung)
    kinds = [kind for kind, _ in Counter(_many(entry.step.rung) for entry in entries).most_common()]
    if len(kinds) <= _MOST_KINDS_NAMED:
        return listing(kinds)
    commonest = next(kind for kind in kinds if kind != peak)
    return listing([commonest, peak, "the like"])


def _referred_back(repeats: dict[int, list[Entry]], current: int) -> str:
    """`current` is the number of the chapter that says this."""
    entries = [entry for same in repeats.values() for entry in same]
    numbers = listing(sorted(repeats))
    idea = f"the idea of chapter {numbers}" if len(repeats) == 1 else f"the ideas of chapters {numbers}"
    if [*repeats] == [current]:
        idea = "that idea"
    if len(entries) > _MOST_REPEATS_PLACED:
        return f"{idea} {count(len(entries))} more times, first for {_subject(entries[0])}"
    return f"{idea} again for {listing(dict.fromkeys(map(_subject, entries)))}"


def _with_payoff(main: Figure, payoff: Figure) -> Figure:
    """The new mark is left out where it would cover the pencil marks or the supposition that lead to it."""
    if main.supposed:
        return main
    covered = {
        *map(variable_of, (*main.noted, *main.concluded)),
        *(each for place in main.places for each in place.variables),
    }
    marks = [fact for fact in payoff.concluded if variable_of(fact) not in covered]
    # What the mark's own sentence reads is shown, but only the insight tints its cells.
    read = [replace(place, cells=()) for place in payoff.places if place.variables and not place.letter]
    return replace(
        main,
        places=[*read, *main.places],
        concluded=[*main.concluded, *marks],
        noted=[*main.noted, *payoff.noted],
        tacit=[*main.tacit, *(fact for fact in payoff.tacit if variable_of(fact) not in covered)],
    )
