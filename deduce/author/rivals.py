"""A quick test for a second solution. One oracle serves for all the trials of a draft, with clues switched off."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

from deduce.author.drafts import Draft, oracle_game, paid_oracle
from deduce.engine.facts import Fact, holds, variable_of
from deduce.engine.limits import Meter
from deduce.mechanics.setting import MARKS, STATES, Slot
from deduce.rulebook.game import Game
from deduce.solving.oracle import Oracle

_MOST_REMEMBERED = 300


class _Switch(NamedTuple):
    """What one slot tells the oracle."""

    givens: Collection[Fact] = ()
    clue: str | None = None

    def may_rule_out(self, values: list[int]) -> bool:
        return bool(self.clue) or not all(holds(fact, values) for fact in self.givens)


def _switches(game: Game) -> dict[Slot, _Switch]:
    board, model = game.board, game.model
    grid, printed = board.grid, board.printed
    clues: dict[Slot, str] = {cell: grid.name(cell) for cell in (*board.tokens, *printed.grid_clues)}
    clues |= {(MARKS, grid.name(cell)): grid.name(cell) for cell in (*printed.grid_clues, *printed.mark_clues)}
    clues |= {(each.side, str(each.line)): each.clue for each in printed.outside}
    clues |= {("corners", each.clue): each.clue for each in printed.corners}
    clues |= {("paths", " ".join(map(grid.name, path.cells))): path.clue for path in printed.paths}
    givens: dict[Slot, list[Fact]] = {}
    digits = board.digits.variables if printed.largest_digit or game.ruleset.grid.holds_digits else None
    for fact in model.givens:
        if len(cells := board.cells_of(variable_of(fact))) == 1:
            is_beside_digit = digits is not None and variable_of(fact) not in digits
            givens.setdefault((STATES, grid.name(cells[0])) if is_beside_digit else cells[0], []).append(fact)
    return {slot: _Switch(clue=clue) for slot, clue in clues.items()} | {
        slot: _Switch(facts) for slot, facts in givens.items()
    }


class Rivals:
    """It may miss one, since a clue that is switched off can still tell something, such as that its cell is a hole."""

    def __init__(self, game: Game, switches: dict[Slot, _Switch], oracle: Oracle, solution: list[int]) -> None:
        self._model = game.model
        self._switches = switches
        self._oracle = oracle
        self._solution = solution
        # For each rival that was lately met, the slots that may rule it out.
        self._met = deque[frozenset[Slot]](maxlen=_MOST_REMEMBERED)

    @classmethod
    def of(cls, draft: Draft, meter: Meter) -> "Rivals | None":
        """None unless each clue of the draft has a switch."""
        game = oracle_game(draft.puzzle(draft.clues))
        switches = _switches(game)
        if not switches.keys() >= draft.clues.keys():
            return None
        oracle = paid_oracle(game, meter)
        solution = oracle.example(game.model.givens, game.model.clues, meter)
        return cls(game, {slot: switches[slot] for slot in draft.clues}, oracle, solution) if solution else None

    def exist(self, kept: set[Slot], meter: Meter) -> bool:
        if any(against.isdisjoint(kept) for against in self._met):
            return True
        off = [switch for slot, switch in self._switches.items() if slot not in kept]
        facts_off = {fact for switch in off for fact in switch.givens}
        clues = {*self._model.clues}.difference(switch.clue for switch in off)
        givens = [fact for fact in self._model.givens if fact not in facts_off]
        if rival := self._oracle.another(self._solution, givens, meter, clues):
            others = ((slot, switch) for slot, switch in self._switches.items() if slot not in kept)
            self._met.appendleft(frozenset(slot for slot, switch in others if switch.may_rule_out(rival)))
        return bool(rival)
