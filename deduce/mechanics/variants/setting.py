"""Draws the kinds of variant clue that a rule file asks for, and names them for a diagnosis."""

import json
import re
from random import Random
from typing import Any

from deduce.engine.english import listing
from deduce.engine.limits import Meter
from deduce.engine.puzzle import PuzzleError
from deduce.mechanics.base import Options
from deduce.mechanics.houses.mechanic import Houses
from deduce.mechanics.setting import BaseDraft, Parts, Setter
from deduce.mechanics.variants.kinds import KINDS, Shape
from deduce.mechanics.variants.mechanic import Variants
from deduce.mechanics.variants.proposing import Entry, Proposer
from deduce.rulebook.ruleset import Ruleset
from deduce.rulebook.variantkeys import read_variant

_NOUNS = {"xv": "X or V", "odd": "odd mark", "even": "even mark"}
# These are rules of the whole grid, and not clues in one place.
_GLOBAL = (Shape.FLAG, Shape.NAMES)
_NOT_DRAWN = ("negative", "allowed")
_CLUES_PER_ROW = 2
_USUAL = ["thermometers", "arrow-sums", "white-dots", "black-dots"]
# Other words by which a rule set's name or sentences may call for a kind. Those for a plain word are stricter.
_CALLED = {
    "thermometers": "(?<!slow )thermo",
    "white-dots": "white dot|kropki",
    "black-dots": "black dot|kropki",
    "xv": r"xv\b",
    "odd": "odd mark|odd.even",
    "even": "even mark|odd.even",
    "arrow-sums": "(?<!double )arrow",
    "diagonals": r"diagonal (holds|sudoku)|sudoku x\b",
    "sandwiches": "sandwich",
    "skyscrapers": "skyscraper",
}


def _noun(key: str) -> str:
    return _NOUNS.get(key) or KINDS[key].noun or key.replace("-", " ").removesuffix("s")


def _asked_for(rules: Ruleset) -> list[str]:
    """Under `generate`, or else in the rule set's name or sentences."""
    if listed := [key for key in rules.generating.clues if key in KINDS]:
        return listed
    text = " ".join((rules.name, *rules.rules)).lower()
    patterns = {key: _CALLED.get(key) or key.removesuffix("s").replace("-", ".?") for key in KINDS}
    return [key for key in KINDS if key not in _NOT_DRAWN and re.search(rf"\b({patterns[key]})", text)]


class VariantSetter(Setter[Variants]):
    keys_drawn = tuple(KINDS)
    board_binds_solution = True

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self.nouns = {key: _noun(key) for key, kind in KINDS.items() if kind.shape not in _GLOBAL}

    def draw_board(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        keys = _asked_for(draft.rules)
        if refused := [key for key in keys if key in _NOT_DRAWN]:
            raise PuzzleError(
                f"the generator can't draw the clues that {draft.rules.name} has under {listing(refused)}"
            )
        if not keys:
            keys = _USUAL
            advice = "To choose others, add a line such as 'generate: {clues: [renbans, anti-king]}' to the rule file."
            draft.remarks = [*draft.remarks, f"Of variant sudoku's clues, it has only {listing(keys)}. {advice}"]
        for key in keys:
            if KINDS[key].shape in _GLOBAL:
                draft.board[key] = True
        draft.notes["variants"] = local = [key for key in keys if key not in draft.board]
        draft.wanted = [*draft.wanted, *map(_noun, local)]
        return True

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        game, grid = draft.solved_game or draft.game(draft.board), draft.grid
        houses = next(mechanic for mechanic in game.mechanics if isinstance(mechanic, Houses))

        def is_true(key: str, entry: Entry) -> bool:
            if KINDS[key].shape is Shape.GROUP:
                return True  # it is grown from different digits, and testing it would add it to the houses
            try:
                fields = {key: read_variant([entry], key, grid)}
                return Variants(game.board.with_fields(fields), houses).check(draft.solution)
            except PuzzleError:
                return False

        proposer = Proposer(grid, [draft.solution[each] for each in game.board.digits.variables], is_true, rng)
        # The kinds take turns, and one drops out when it has no more to offer.
        keys = [*draft.notes["variants"]]
        left = _CLUES_PER_ROW * grid.rows + len(keys)
        if keys:
            draft.spare |= {slot for slot in draft.clues if isinstance(slot, int)}
        while keys and left:
            key = keys.pop(0)
            if entry := proposer.entry(key):
                slot = key, json.dumps(entry)
                draft.clues[slot], draft.kinds[slot] = "", _noun(key)
                keys.append(key)
                left -= 1

    def print_clues(self, draft: BaseDraft, parts: Parts) -> Parts:
        slots = sorted(slot for slot in parts if isinstance(slot, tuple) and slot[0] in draft.notes["variants"])
        found = {slot: part for slot, part in parts.items() if slot not in slots}
        for key, entry in slots:
            found.setdefault(key, []).append(json.loads(entry))
        return found

    def entry_id(self, entry: Any) -> str:
        if isinstance(entry, str):
            return entry
        return str(entry.get("at") or entry.get("bulb", entry["cells"])[0])


SETTERS = {Variants: VariantSetter}
