"""What every arithmetical demand has: a name, and its rule's own sentence."""

from dataclasses import replace

from deduce.engine.words import CLUE, PATTERN, Phrase, Place, Words
from deduce.language.grounding.demands import Demand
from deduce.mechanics.written.mechanic import WrittenRules

_MOST_NAMED = 2


def place_of(rules: WrittenRules, demand: Demand) -> Place:
    """Its subject, with all the cells that it reads."""
    subject, board = demand.subject, rules.board
    place = rules.names.subject(subject)
    cells = sorted({cell for variable in demand.test.variables for cell in board.cells_of(variable)})
    if subject.rule.each.form == "cell" and not subject.clue:
        return board.grid.at(cells, PATTERN) if len(cells) <= _MOST_NAMED else place
    # These are named by their own cells, whether or not the rule reads them.
    if subject.rule.each.form in ("cell", "arrow", "window", "block", "corner", "path"):
        cells = sorted({*cells, *subject.cells})
    return replace(place, cells=tuple(cells), role=CLUE if subject.clue else place.role)


def saying_of(rules: WrittenRules, demand: Demand) -> list[Words]:
    """The rule, and where it is applied."""
    return [rules.names.saying(demand.rule), Phrase("take", place_of(rules, demand))]


def needing(subject: Place, *wanted: Words) -> Words:
    """It holds whatever the marks, so it is no clause, and takes no "would"."""
    return Phrase(subject, "need" if subject.is_plural else "needs", *wanted)
