"""What a player's marks come to: whether they are part of the puzzle, and which of them are wrong."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from deduce.engine.english import count, listing, plural, sentence
from deduce.engine.facts import Fact, holds
from deduce.engine.limits import Meter
from deduce.explain.voice import spoken
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

_MOST_NAMED = 6


class Basis(NamedTuple):
    """The puzzle that a verdict is about. A player's marks have no say in it."""

    # The pencil marks that it is made of, if it is a sukaku or the like.
    own_marks: list[Fact]
    # None, one or two.
    solutions: list[list[int]]


def find_basis(game: Game, solutions_from: Callable[[Sequence[Fact]], list[list[int]]]) -> Basis:
    """A grid of `candidates` is part of the puzzle only where what is printed leaves several solutions."""
    printed = game.model.printed
    solutions = solutions_from(printed)
    if len(solutions) > 1 and game.candidate_marks:
        return Basis(game.candidate_marks, solutions_from([*printed, *game.candidate_marks]))
    return Basis([], solutions)


def wrong_marks(game: Game, basis: Basis, meter: Meter) -> list[Fact]:
    """With several solutions, a mark is wrong if none has it and the right ones before it. With none, no mark is."""
    model = game.model
    if len(basis.solutions) < 2:
        return [fact for solution in basis.solutions for fact in game.marks if not holds(fact, solution)]
    kept = [*model.printed, *basis.own_marks]
    players = [fact for fact in game.marks if fact not in basis.own_marks]
    if not players:
        return []
    wrong = []
    with Oracle(game, meter) as oracle:
        if oracle.example(model.givens, model.clues, meter) is not None:
            return []
        for fact in players:
            if oracle.example([*kept, fact], model.clues, meter) is None:
                wrong.append(fact)
            else:
                kept.append(fact)
    return wrong


def corrections(game: Game, wrong: list[Fact]) -> str:
    model, more = game.model, len(wrong) - _MOST_NAMED
    truths = [spoken(model.stating([model.opposite(fact)])) for fact in wrong[:_MOST_NAMED]]
    marks = f"{count(len(wrong))} {plural(len(wrong), 'mark is', 'marks are')} wrong"
    if more > 0:
        truths.append(f"so on for {more} more")
    return sentence(f"{marks}: in fact {listing(truths)}")
