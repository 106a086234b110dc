"""A player's marks, read by the layers that they are in. They join the givens, but stay known as the player's."""

import re
from collections.abc import Iterable, Iterator

from deduce.board.board import Board
from deduce.board.layer import BoardLayer, Gesture
from deduce.engine.facts import Fact, has, is_placement, lacks, variable_of
from deduce.engine.puzzle import FieldError, quoted
from deduce.engine.state import State
from deduce.rulebook.cells import BLANK

_IS, _IS_NOT = "=", "<>"
_FACT = re.compile(r"(.+?)(=|<>)(.+)")
_SAID_IS_NOT = re.compile(r"<>|!=|≠|\bis not\b|\bisn't\b|\bcan't be\b|\bnot\b")
_SAID_IS = re.compile(r"=|\bis\b")
_CELL = r"r[0-9]+c[0-9]+"
_SAID_OF_SEVERAL = re.compile(rf"((?:{_CELL}(?:,| and|, and) )+{_CELL}) (are not|are|can't be) (\w+)")
# Not before another place, where it is a region's letter.
_ARTICLE = re.compile(rf"(?<=[=>]) +an? +(?!{_CELL})(?=[^\W\d]+\b(?!:))")


def _variables_called(board: Board, name: str) -> Iterator[tuple[BoardLayer, int]]:
    """A cell's name may stand for a variable in each of several layers."""
    for layer in board.layers:
        variable = layer.variable_called(name)
        if variable is not None:
            yield layer, variable


def _fact(board: Board, name: str, relation: str, word: str) -> Fact | None:
    for layer, variable in _variables_called(board, name):
        value = layer.value_called(variable, word)
        if value is not None:
            return has(variable, value) if relation == _IS else lacks(variable, value)
    return None


def _tapped(board: Board, name: str) -> Fact | None:
    """What one tap on the place would make."""
    for layer, variable in _variables_called(board, name):
        if layer.gesture is Gesture.CYCLE:
            return next((choice.fact for choice in layer.choices(variable)), None)
    return None


def example_mark(board: Board) -> str:
    for layer in board.layers:
        if layer.variables and not layer.is_scratch:
            usable = [variable for variable in layer.variables if variable not in layer.fixed] or layer.variables
            for choice in layer.choices(usable[len(usable) // 2]):
                return board.model.spell(choice.fact)
    return "r1c1=1"


def _no_such_mark(board: Board, text: str) -> FieldError:
    cause = f"{quoted(text)} is not a mark that this puzzle can have; one looks like {example_mark(board)}"
    return FieldError(cause, "progress")


def read_fact(board: Board, text: str) -> Fact:
    """As a record spells it, or with any names that its layer has for the place and the value."""
    fact = board.model.read(text)
    if fact is None and (match := _FACT.fullmatch(text)):
        fact = _fact(board, *match.groups())
    if fact is None:
        raise _no_such_mark(board, text)
    return fact


def _said_of_each(said: re.Match[str]) -> str:
    cells, verb, value = said.groups()
    return " ".join(f"{cell} {_IS if verb == 'are' else _IS_NOT} {value}" for cell in re.findall(_CELL, cells))


def read_said(board: Board, text: str) -> list[Fact]:
    """Marks as people say them: "r4c2 is 7", "r4c2 not 7", "r4c2 7". A place alone is what a tap on it makes."""
    text = _SAID_OF_SEVERAL.sub(_said_of_each, text.strip().removesuffix("."))
    text = _SAID_IS.sub(f" {_IS} ", _SAID_IS_NOT.sub(f" {_IS_NOT} ", text))
    words = [word for word in re.findall(r"[^\s,;]+", _ARTICLE.sub(" ", text)) if word != "and"]
    facts = []
    while words:
        name = words.pop(0)
        if words and words[0] in (_IS, _IS_NOT):
            facts.append(read_fact(board, "".join([name, *words[:2]])))
            del words[:2]
        elif words and (fact := _fact(board, name, _IS, words[0])) is not None:
            facts.append(fact)
            del words[0]
        elif (fact := _tapped(board, name)) is not None:
            facts.append(fact)
        else:
            raise _no_such_mark(board, name)
    return facts


def read_grid(board: Board, text: str) -> list[Fact] | None:
    """A word for each cell, or a blank; a cell may also repeat its clue. None if the text is no such grid."""
    grid = board.grid
    rows = [line.split() for line in text.splitlines() if line.strip()]
    words = [word for row in rows for word in (row if len(row) == grid.columns else "".join(row))]
    if len(rows) != grid.rows or len(words) != len(grid.cells):
        return None
    facts = []
    for cell, word in enumerate(words):
        if word not in (BLANK, board.tokens.get(cell)):
            fact = _fact(board, grid.name(cell), _IS, word)
            if fact is None:
                return None
            facts.append(fact)
    return facts


def add_progress(board: Board, marks: Iterable[str]) -> None:
    model = board.model
    written = {variable_of(fact): fact for fact in model.givens if is_placement(fact)}
    # Peers are left out of this, since two equal digits in a row are a mistake to be shown and not bad input.
    state = State(model, peers=model.peers_under(()))
    for fact in model.givens:
        state.write(fact)
    for text in marks:
        fact = read_fact(board, text)
        if not state.allows(fact):
            other = written.get(variable_of(fact))
            clash = "the marks before it" if other is None else model.spell(other)
            raise FieldError(f"the mark {quoted(text)} is at odds with {clash}", "progress")
        if state.is_news(fact):
            state.write(fact)
            written[variable_of(fact)] = fact
            model.givens.append(fact)
            model.progress.add(fact)
