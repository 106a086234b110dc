"""What must be said beside any verdict on a puzzle, since the verdict may be about another than was meant."""

from collections.abc import Sequence

from deduce.engine.facts import Fact
from deduce.engine.puzzle import Puzzle
from deduce.rulebook.game import Game


def unread_warning(puzzle: Puzzle) -> str | None:
    if unread := puzzle.to_dict().get("unread"):
        return f"The puzzle's source also has {unread}, which deduce does not read, so a rule may be missing."
    return None


def warning_for(game: Game, own_marks: Sequence[Fact] = ()) -> str | None:
    """`own_marks` are the pencil marks that were taken as part of the puzzle."""
    pencilled = None
    # With nothing else on the grid, they can't be a player's.
    if own_marks and (game.model.printed or game.model.clues):
        pencilled = (
            "The pencil marks are taken as part of the puzzle, as in a sukaku: "
            "without them it has more than one solution."
        )
    doubts = [doubt for mechanic in game.mechanics for doubt in mechanic.doubts()] if game.ruleset.written else []
    return joined(pencilled, unread_warning(game.puzzle), *doubts)


def joined(*sentences: str | None) -> str | None:
    """Those that there are."""
    return " ".join(filter(None, sentences)) or None
