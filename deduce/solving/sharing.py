"""Plain sudokus of one size differ only in their givens, so they share what takes longer to build than to use."""

import atexit
from collections.abc import Collection, Hashable, Sequence
from functools import lru_cache
from threading import Lock, get_ident
from typing import TYPE_CHECKING, cast

from deduce.engine.alarm import interruptions
from deduce.engine.facts import Fact
from deduce.engine.ladder import Ladder
from deduce.engine.limits import Meter
from deduce.engine.puzzle import Puzzle
from deduce.rulebook.catalogue import ruleset
from deduce.rulebook.game import Game, grid_of

if TYPE_CHECKING:
    from deduce.reasoning.distinct.houses import Housed

_PLAIN = "sudoku"
# A shared oracle's work depends on what it was asked before, so it is charged at one price. Only on small grids is
# that sure to be fair. It is renewed now and then, since each query leaves a clause behind.
_LARGEST_SIDE, _WORK, _QUERIES = 9, 2000, 200


def _is_plain(game: Game) -> bool:
    return game.ruleset.id == _PLAIN and game.ruleset is ruleset(_PLAIN)


def _empty(side: int) -> Game:
    return Game(Puzzle(_PLAIN, {"genre": _PLAIN, "grid": (". " * side + "\n") * side}))


def _owner() -> Hashable:
    """A ladder or a mechanic remembers its searches, so it serves one thread, until a search is broken off."""
    return get_ident(), interruptions()


@lru_cache(maxsize=32)
def _plain_game(owner: Hashable, side: int) -> Game:
    return _empty(side)


def game_for(puzzle: Puzzle) -> Game:
    fields = puzzle.to_dict()
    if puzzle.genre == _PLAIN and fields.keys() == {"genre", "grid"}:
        return _plain_game(_owner(), grid_of(fields).rows).with_givens(puzzle)
    return Game(puzzle)


@lru_cache(maxsize=32)
def _plain_ladder(
    owner: Hashable, side: int, only: tuple[str, ...] | None, without: tuple[str, ...], below: float
) -> Ladder:
    # Other genres have no use for these.
    from deduce.reasoning.distinct.census import Chart
    from deduce.reasoning.distinct.express import express_for

    game = _empty(side)
    layout = cast("Housed", game.mechanics[0]).layout
    layout.chart = Chart([house.cells for house in layout.houses], game.model.peers)
    ladder = game.ladder(only, without, below)
    ladder.express = express_for(layout, ladder.techniques)
    return ladder


def ladder_for(
    game: Game, only: Collection[str] | None, without: Collection[str], below: float, meter: Meter
) -> Ladder:
    if not _is_plain(game):
        return game.growing_ladder(only, without, below, meter)
    return _plain_ladder(_owner(), game.board.grid.rows, None if only is None else tuple(only), tuple(without), below)


class _SharedOracle:
    def __init__(self, side: int) -> None:
        from deduce.solving.oracle import Oracle

        self.oracle, self.lock, self.queries = Oracle(_empty(side)), Lock(), 0


_ORACLES: dict[int, _SharedOracle] = {}
# A solver that outlives its module complains as it goes.
atexit.register(_ORACLES.clear)


def solutions_from(game: Game, givens: Sequence[Fact], meter: Meter) -> list[list[int]]:
    """None, one or two. Two always come from a fresh oracle, so that they are the same two every time."""
    from deduce.solving.oracle import Oracle  # most solves never need it, and it is slow to import

    if _is_plain(game) and (side := game.board.grid.rows) <= _LARGEST_SIDE:
        meter.spend(_WORK)
        shared = _ORACLES.get(side)
        if shared is None or shared.queries > _QUERIES:
            shared = _ORACLES[side] = _SharedOracle(side)
        with shared.lock:
            shared.queries += 1
            if len(found := shared.oracle.solutions(Meter(), givens)) < 2:
                return found
    with Oracle(game, meter, settled=givens if game.ruleset.statement else ()) as oracle:
        return oracle.solutions(meter, givens)
