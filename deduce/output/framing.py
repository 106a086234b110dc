"""The words before and after the steps of an explanation, for every kind of page."""

from collections import Counter
from typing import NamedTuple

from deduce.engine.english import counted, plural, printable, uncapitalised
from deduce.engine.facts import is_placement, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.puzzle import UNNAMED
from deduce.explain.outline import Detail, Passage, hardest, way_in
from deduce.explain.slicing import Entry
from deduce.rulebook.game import Game
from deduce.solving.solve import Solve


class Heading(NamedTuple):
    title: str
    genre: str
    note: str
    rules: str
    notation: str


def heading(game: Game, notice: str = "") -> Heading:
    puzzle, rules, grid = game.puzzle, game.ruleset, game.board.grid
    by = f", by {puzzle.author}" if puzzle.author else ""
    title = (puzzle.title or puzzle.id) + by if puzzle.title or puzzle.id != UNNAMED or by else ""
    credit = f" Genre invented by {rules.credit}." * bool(rules.credit)
    if rules.written and (base := rules.parent) and not credit:
        credit = f" Based on {base.name}" + f", by {base.credit}" * bool(base.credit) + "."
    notes = [note for mechanic in game.mechanics for note in mechanic.notes()]
    layers = [layer for layer in game.board.layers if not layer.is_scratch]
    has_crosses = any(layer.segment(variable) for layer in layers for variable in layer.variables[:1])
    texts = (
        title,
        f"{rules.name}, {grid.rows}x{grid.columns}.{credit}",
        f"{puzzle.to_dict().get('note', '')} {notice}".strip(),
        " ".join([*rules.rules, *notes]),
        "r2c1 means row 2, column 1." + f" An x marks a {rules.nouns.gap} that stays empty." * has_crosses,
    )
    return Heading(*map(printable, texts))


def mid_sentence(name: str) -> str:
    return uncapitalised(name) if name[1].islower() else name  # an X-wing keeps its capital


def passage_name(passage: Passage) -> str:
    names = ", ".join(dict.fromkeys(mid_sentence(entry.step.rung.name) for entry in passage.entries))
    return f"{names[0].upper()}{names[1:]}."


def passage_label(passage: Passage) -> str:
    first, last = passage.entries[0], passage.entries[-1]
    return str(first.number or "-") if first is last else f"{first.number}-{last.number}"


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


def summary(solve: Solve, detail: Detail) -> list[str]:
    """Paragraphs on the outcome."""
    shown, entries, rating = solve.explanation.shown, solve.explanation.entries, solve.rating
    if rating is None:
        return [solve.message or ""]
    warnings = [solve.warning] if solve.warning else []
    if not shown:
        return ["The grid is complete as given, and it obeys the rules.", *warnings]
    what_ifs = sum(entry.step.rung.id == WHAT_IF for entry in shown)
    solved = f"Solved in {len(shown)} {plural(len(shown), 'step')}, with {counted(what_ifs, 'what-if')}. "
    if any(entry.step.argument.swappable for entry in shown):
        solved += "Some rely on there being one solution, as there is."
    else:
        solved += f"This is the only solution{' from those marks' * bool(solve.game.model.progress)}."
    if detail is Detail.BRIEF:
        solved += " Only the key steps are shown."
    elif detail is Detail.NORMAL and (unused := len(entries) - len(shown)):
        solved += f" {unused} more {plural(unused, 'was', 'were')} not needed; --full shows all."
    peak = hardest(shown)
    grade = (
        f"Grade: {rating.grade} (score {rating.score:.1f}, effort {rating.effort:.0f}). "
        f"The hardest step is {peak.number}{', the way in' * (peak is way_in(shown))}."
    )
    used = Counter(mid_sentence(entry.step.rung.name) for entry in shown)
    tally = f"Used: {', '.join(f'{name} {times}' for name, times in used.most_common())}."
    code = solve.game.code(solve.explanation.final.placed)
    return [solved, *warnings, *[f"Solution code: {code}"] * bool(code), grade, tally]
