"""The words before and after the steps of an explanation, for every kind of page."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from deduce.engine.english import counted, mid_sentence, plural, printable
from deduce.engine.facts import is_placement, variable_of
from deduce.engine.grades import Rating
from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import UNNAMED
from deduce.explain.document import Chapter
from deduce.explain.outline import Detail, hardest, way_in
from deduce.explain.slicing import Entry
from deduce.rulebook.game import Game
from deduce.rulebook.ruleset import Ruleset
from deduce.solving.solve import Solve

CELL_NAMES = "r2c1 means row 2, column 1."


class Heading(NamedTuple):
    title: str
    genre: str
    note: str
    rules: str
    notation: str


def credit_for(rules: Ruleset) -> str:
    if rules.credit:
        return f"Genre invented by {rules.credit}."
    base = rules.parent
    if not (rules.written and base):
        return ""
    return f"Based on {base.name}, by {base.credit}." if base.credit else f"Based on {base.name}."


def notes_on(game: Game) -> list[str]:
    """What this puzzle adds to its genre's rules."""
    return [note for mechanic in game.mechanics for note in mechanic.notes()]


def notation_of(game: Game) -> list[str]:
    """How this puzzle's steps are written and drawn."""
    return [note for mechanic in game.mechanics for note in mechanic.notation()]


def heading(game: Game, notice: str = "") -> Heading:
    puzzle, rules, grid = game.puzzle, game.ruleset, game.board.grid
    by = f", by {puzzle.author}" if puzzle.author else ""
    title = (puzzle.title or puzzle.id) + by if puzzle.title or puzzle.id != UNNAMED or by else ""
    layers = [layer for layer in game.board.layers if not layer.is_scratch]
    has_crosses = any(layer.segment(variable) for layer in layers for variable in layer.variables[:1])
    crosses = [f"An x marks a {rules.nouns.gap} that stays empty."] if has_crosses else []
    texts = (
        title,
        f"{rules.name}, {grid.rows}x{grid.columns}. {credit_for(rules)}".strip(),
        f"{puzzle.to_dict().get('note', '')} {notice}".strip(),
        " ".join([*rules.rules, *notes_on(game)]),
        " ".join([CELL_NAMES, *crosses, *notation_of(game)]),
    )
    return Heading(*map(printable, texts))


def needs_pencil(solve: Solve) -> bool:
    """Whether some step rubs out a pencil mark, so that a reader will want them all."""
    model = solve.game.model
    made = (fact for entry in solve.explanation.shown for fact in entry.needed)
    return any(
        model.layer_of[variable_of(fact)].written_in for fact in (*made, *model.progress) if not is_placement(fact)
    )


def untold(solve: Solve, first: Entry) -> str:
    """For a telling that stops short of this step."""
    start = f"from {first.number} on" if first.number else "after these"
    return f"The steps {start} are left out, since {solve.meter.time_out_words()}."


def untold_chapters(solve: Solve, first: int) -> str:
    return f"The chapters from {first} on are left out, since {solve.meter.time_out_words()}."


def grade_of(rating: Rating) -> str:
    return f"Grade: {rating.grade} (score {rating.score:.1f}, effort {rating.effort:.0f})."


def turning_point(solve: Solve, chapters: Sequence[Chapter]) -> str:
    """The grade, and where the difficulty lies."""
    if solve.rating is None or not solve.explanation.shown:
        return ""
    insights = [chapter.insight for chapter in chapters if chapter.insight]
    if len(insights) < 2:
        return grade_of(solve.rating)
    return f"{grade_of(solve.rating)} Chapter {insights.index(hardest(insights)) + 1} is the hardest."


def outcome(solve: Solve) -> list[str]:
    """Paragraphs to end a write-up."""
    shown = solve.explanation.shown
    if solve.rating is None:
        return [solve.message or ""]
    warnings = [solve.warning] if solve.warning else []
    if not shown:
        return ["The grid is complete as given, and it obeys the rules.", *warnings]
    what_ifs = sum(entry.step.rung.id == WHAT_IF for entry in shown)
    if any(entry.step.argument.swappable for entry in shown):
        uniqueness = "Some rely on there being one solution, as there is."
    elif solve.game.model.progress:
        uniqueness = "This is the only solution from those marks."
    else:
        uniqueness = "This is the only solution."
    solved = f"Solved in {len(shown)} {plural(len(shown), 'step')}, with {counted(what_ifs, 'what-if')}. {uniqueness}"
    code = solve.game.code(solve.explanation.final.placed)
    return [solved, *warnings, f"Solution code: {code}"] if code else [solved, *warnings]


def summary(solve: Solve, detail: Detail) -> list[str]:
    """Paragraphs to end the numbered steps."""
    shown, paragraphs = solve.explanation.shown, outcome(solve)
    if solve.rating is None or not shown:
        return paragraphs
    if detail is Detail.STEPS and (unused := len(solve.explanation.entries) - len(shown)):
        paragraphs[0] += f" {unused} more {plural(unused, 'was', 'were')} not needed; --full shows all."
    peak = hardest(shown)
    which = f"{peak.number}, the way in" if peak is way_in(shown) else peak.number
    used = Counter(mid_sentence(entry.step.rung.name) for entry in shown)
    tally = ", ".join(f"{name} {times}" for name, times in used.most_common())
    return [*paragraphs, f"{grade_of(solve.rating)} The hardest step is {which}.", f"Used: {tally}."]
