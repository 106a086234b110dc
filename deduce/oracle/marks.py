"""Which of a player's marks are wrong."""

from deduce.core.facts import Fact, holds
from deduce.core.limits import Meter
from deduce.core.voice import count, listing, plural, said, sentence
from deduce.genres.game import Game
from deduce.oracle.solver import Oracle

_MOST_NAMED = 6


def wrong_marks(game: Game, meter: Meter) -> list[Fact]:
    """With several solutions, a mark is wrong if none has it and the right ones before it. With none, no mark is."""
    model, marks = game.model, game.marks
    with Oracle(game, meter) as oracle:
        if oracle.example(model.givens, model.clues, meter) is not None:
            return []
        solutions, kept = oracle.solutions(meter, model.printed), model.printed
        if len(solutions) < 2:
            return [fact for solution in solutions for fact in marks if not holds(fact, solution)]
        for fact in marks:
            kept += [fact] * (oracle.example([*kept, fact], model.clues, meter) is not None)
        return [fact for fact in marks if fact not in kept]


def corrections(game: Game, wrong: list[Fact]) -> str:
    model, more = game.model, len(wrong) - _MOST_NAMED
    truths = [said(model.stating(model.opposite(fact))) for fact in wrong[:_MOST_NAMED]]
    marks = f"{count(len(wrong))} {plural(len(wrong), 'mark is', 'marks are')} wrong"
    return sentence(f"{marks}: in fact {listing([*truths, *[f'so on for {more} more'] * (more > 0)])}")
