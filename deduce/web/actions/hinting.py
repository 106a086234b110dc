"""Hints, from the marks and notes as they stand. One reply holds every level."""

from collections.abc import Sequence
from functools import partial

from deduce.board.layer import Gesture
from deduce.board.marks import Ink
from deduce.engine.english import count, listing, plural, sentence
from deduce.engine.facts import Fact, bits, has, is_placement, value_of, variable_of
from deduce.engine.ladder import WHAT_IF
from deduce.engine.state import OPEN, State
from deduce.engine.steps import Move
from deduce.rulebook.caveats import joined
from deduce.solving.hint import Hint
from deduce.solving.mistakes import corrections
from deduce.web.asking import OPTIONS, Asked, Reply
from deduce.web.pictures import spots_on
from deduce.web.slides import Slides

_MOST_NAMED = 4


def _is_a_hint(asked: Asked, move: Move) -> bool:
    """It strikes one of the player's notes; or it is a what-if, which is enough to take in, and can be marked."""
    facts = move.finding.conclusions
    if any(not is_placement(fact) and variable_of(fact) in asked.noted for fact in facts):
        return True
    return move.rung.id == WHAT_IF and any(map(partial(_can_be_marked, asked), facts))


def _can_be_marked(asked: Asked, fact: Fact) -> bool:
    layer = asked.table.game.board.layer_of(variable_of(fact))
    is_tapped = any(choice.fact == fact for choice in layer.choices(variable_of(fact)))
    return layer.takes_input and (is_tapped or layer.gesture is not Gesture.CYCLE)


def _place(asked: Asked, variable: int) -> str:
    return asked.table.game.board.layer_of(variable).place(variable)


def _notes_to_fill(asked: Asked, state: State, facts: Sequence[Fact]) -> dict[str, list[int]]:
    """What each cell that loses a digit could take before that."""
    board = asked.table.game.board
    losers = [variable_of(fact) for fact in facts if not is_placement(fact)]
    return {_place(asked, each): [*bits(state.candidates[each])] for each in losers if board.layer_of(each).takes_notes}


def _as_marked(after: State, fact: Fact) -> Fact:
    """Where the steps settle a place, a player marks what is there, and not what isn't."""
    variable = variable_of(fact)
    return fact if after.placed[variable] == OPEN else has(variable, after.placed[variable])


def _what_is_wrong(asked: Asked, marks: Sequence[Fact], notes: Sequence[Fact]) -> str:
    """It does not give away what is right."""
    said = []
    if marks:
        said.append(sentence(f"{count(len(marks))} {plural(len(marks), 'mark is', 'marks are')} wrong"))
    if notes:
        places = [_place(asked, variable_of(fact)) for fact in notes]
        where = listing(places) if len(places) <= _MOST_NAMED else f"{count(len(places))} cells"
        said.append(f"The notes in {where} leave out the right {plural(len(places), 'digit', 'digits')}.")
    return " ".join(said)


def _mending(asked: Asked, given: Hint) -> Reply:
    game = asked.table.game
    notes = [fact for fact in given.mistakes if fact in asked.left_out]
    marks = [fact for fact in given.mistakes if fact not in notes]
    base = asked.table.drawn(asked.scene(), asked.notes, given.mistakes)
    slides = Slides(game, asked.table.scene(given.game.marks), base, asked.noted)
    slides.say(_what_is_wrong(asked, marks, notes), {})
    slides.tell(given.steps)
    if not given.steps:
        slides.say(corrections(game, given.mistakes), {})
    mended = {_place(asked, variable_of(fact)): [*asked.noted[variable_of(fact)], value_of(fact)] for fact in notes}
    return slides.reply() | {
        "kind": "mistake",
        "erase": [*map(game.model.spell, marks)],
        "notes": {place: sorted(digits) for place, digits in mended.items()},
    }


def _next_step(asked: Asked, given: Hint) -> Reply:
    game, scene = asked.table.game, asked.scene()
    facts = [fact for step in given.steps for fact in step.conclusions]
    notes = _notes_to_fill(asked, scene.sheet.state, facts)
    slides = Slides(game, scene, asked.table.drawn(scene, asked.notes), asked.noted)
    spots = spots_on(given.cells, Ink.CITED)
    where = given.where if len(given.cells) <= _MOST_NAMED else "Look at the cells in blue."
    slides.say(f"{where} {given.message or ''}".strip(), spots)
    name, _, summary = given.which.partition(": ")
    slides.say(summary, spots, lead=name)
    slides.tell([*given.steps_in_time()])
    written = dict.fromkeys(_as_marked(scene.sheet.state, fact) for fact in facts)
    return slides.reply() | {"kind": "step", "write": [*map(game.model.spell, written)], "notes": notes}


def hint(asked: Asked) -> Reply:
    """Its `kind` is a step, a mistake or only a message. A step's first slides say where to look, and for what."""
    table = asked.table
    if table.is_solved(asked.facts()):
        return {"kind": "message", "message": joined("The puzzle is solved.", table.caveat)}
    given = Hint(asked.position, OPTIONS, basis=table.basis, is_a_hint=partial(_is_a_hint, asked))
    if given.mistakes:
        return _mending(asked, given) | {"cells": given.cells}
    if given.steps:
        return _next_step(asked, given) | {"cells": given.cells}
    return {"kind": "message", "message": given.message}
