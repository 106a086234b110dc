"""The share of written rules in making and mending puzzles."""

from collections.abc import Sequence
from random import Random

from deduce.board.printed import INWARDS, Numbers
from deduce.board.tokens import ANY_COUNT
from deduce.engine.english import listing
from deduce.engine.limits import Meter
from deduce.mechanics.base import Options
from deduce.mechanics.setting import MARKS, STATES, BaseDraft, Doubt, Parts, Setter, Slot
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.setting.composing import Composer
from deduce.mechanics.written.setting.layout import Layout
from deduce.mechanics.written.setting.openboard import BareRules
from deduce.mechanics.written.setting.palette import CellClue, Palette, palette_of
from deduce.mechanics.written.setting.plans import Planner
from deduce.mechanics.written.setting.printing import printed_parts
from deduce.mechanics.written.setting.repairs import Editor

# After so many drafts, a dull solution will do.
_CHOOSY_DRAFTS = 12


def _spelled(numbers: Numbers) -> str:
    return ",".join(map(str, numbers))


class WrittenSetter(Setter[WrittenRules]):
    keys_drawn = ("regions", "marks", "corners", *INWARDS, "paths", "values")
    composes = True
    for_oracle = BareRules

    def __init__(self, options: Options) -> None:
        super().__init__(options)
        self._palette: Palette = palette_of(options["statement"])
        palette, statement = self._palette, self._palette.statement
        has_givens = statement.vocabulary.has_digits or any(name in statement.states for name in statement.symbols)
        is_regional = palette.numbers_are_for_regions or palette.heads_runs
        has_cell_clues = bool(palette.stamps or has_givens or statement.vocabulary.has_walls)
        self.allows_symmetry = has_cell_clues and not is_regional

    def compose(self, draft: BaseDraft, rng: Random, meter: Meter) -> bool:
        statement, bench = self._palette.statement, draft.bench
        if "planner" not in bench.notes:
            draws_regions = statement.uses_regions and not statement.has_boxes and "regions" not in draft.board
            bench.notes["planner"] = Planner(
                self._palette, draft.grid, draws_regions, draft.rules.generating, bench.level
            )
        planner: Planner = bench.notes["planner"]
        composer = Composer(draft.copy(), self._palette, planner.plan(rng), rng)
        found = composer.first(meter)
        planner.note(composer.plan, bool(found), draft.rules.name)
        layout = found and composer.filled(*found, meter)
        if not layout:
            return False
        if not composer.is_lively(layout):
            bench.notes["dull"] = bench.notes.get("dull", 0) + 1
            if bench.notes["dull"] <= _CHOOSY_DRAFTS or bench.notes.get("lively"):
                return False
        else:
            bench.notes["lively"] = True
        draft.notes["composer"] = composer
        self._adopt(draft, layout)
        return True

    def recompose(self, draft: BaseDraft, doubt: Doubt, rng: Random, meter: Meter) -> bool:
        layout = draft.notes["composer"].changed(draft.notes["layout"], doubt, meter)
        if layout:
            self._adopt(draft, layout)
        return bool(layout)

    def _adopt(self, draft: BaseDraft, layout: Layout) -> None:
        composer: Composer = draft.notes["composer"]
        draft.notes["layout"] = layout
        draft.solution = [*layout.values[: composer.board.game.model.size]]
        draft.solved_game = composer.board.game

    def finish(self, draft: BaseDraft, rng: Random) -> None:
        composer: Composer = draft.notes["composer"]
        layout: Layout = draft.notes["layout"]
        draft.board |= composer.frame(layout.partition)
        draft.wanted = [*draft.wanted, *self._palette.kinds]
        if changed := composer.plan.values:
            told = listing(f"{name}: {value}" for name, value in changed)
            draft.remarks = [
                *draft.remarks,
                f"No grid of this size was found with the rule file's values, so this one has {told}.",
            ]
        self._add_givens(draft, layout, composer)
        for cell, clue in layout.cells.items():
            self._add_in_cell(draft, cell, clue, cell in layout.holes)
        for outside in layout.outside:
            is_list = any("blocks" in rule.ops for rule in self._palette.rules_for("outside"))
            slot = outside.side, str(outside.line)
            _add(draft, slot, _spelled(outside.numbers), "outside number", is_optional=not is_list)
        for corner in layout.corners:
            _add(draft, ("corners", corner.clue), _spelled(corner.numbers), "corner number")
        for path in layout.paths:
            _add(draft, ("paths", " ".join(map(draft.grid.name, path.cells))), path.name, f"{path.name} path")
        for name, value in layout.told.items():
            _add(draft, ("values", name), str(value), f"value for {name}")

    def _add_givens(self, draft: BaseDraft, layout: Layout, composer: Composer) -> None:
        """They are a last resort where the rules have clues of their own."""
        statement, layers = self._palette.statement, composer.board.layers
        filling = layers.filling(layout.values)
        has_digits = statement.vocabulary.has_digits
        givens: dict[Slot, str] = {}
        if statement.digits:
            cells = (cell for cell in filling.digits if self._palette.takes_digit(draft.grid, cell))
            givens |= {cell: str(filling.digits[cell]) for cell in cells if cell not in layout.holes}
        elif has_digits:
            givens |= {slot: token for slot, token in draft.clues.items() if isinstance(slot, int)}
        for cell, state in filling.states.items():
            is_free = cell not in layout.holes if has_digits else cell not in layout.cells and cell not in draft.clues
            if state in statement.symbols and state not in self._palette.symbols and is_free:
                givens[(STATES, draft.grid.name(cell)) if has_digits else cell] = statement.symbols[state]
        if not has_digits and self._palette.shares_numbers(composer.board.game.ruleset.grid.holds):
            # The rules read the mechanics' numbers too, so only those that obey them are left.
            draft.clues = {slot: token for slot, token in draft.clues.items() if not token[:1].isdigit()}
        draft.clues |= givens
        if self._palette.kinds:
            draft.spare |= frozenset(givens)

    def _add_in_cell(self, draft: BaseDraft, cell: int, clue: CellClue, is_hole: bool) -> None:
        palette, stamp = self._palette, clue.stamp
        has_digits = palette.statement.vocabulary.has_digits
        slot: Slot = (MARKS, draft.grid.name(cell)) if has_digits and not is_hole else cell
        is_optional = palette.is_optional(stamp) and (stamp.has_number or not is_hole)
        if has_digits and (palette.heads_runs or (stamp.has_number and palette.numbers_are_for_regions)):
            is_optional = False
        if is_optional and is_hole and palette.filler:
            draft.board[slot] = palette.token(palette.filler)
        elif palette.hides_numbers and stamp.has_number and stamp.arrow is None and not stamp.symbol:
            draft.board[slot], is_optional = ANY_COUNT, True
        draft.clues.pop(slot, None)
        _add(draft, slot, palette.token(clue), stamp.kind, is_optional)

    def editor(self, mechanic: WrittenRules, holds: Sequence[str]) -> Editor:
        return Editor(self._palette, mechanic, holds)

    def print_clues(self, draft: BaseDraft, parts: Parts) -> Parts:
        return printed_parts(draft.grid, self._palette.statement, parts)


def _add(draft: BaseDraft, slot: Slot, token: str, kind: str, is_optional: bool = True) -> None:
    (draft.clues if is_optional else draft.board)[slot] = token
    draft.kinds[slot] = kind
