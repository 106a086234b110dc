"""Holds every finding that a ladder offers in a position to its contract."""

import re
from collections import Counter

from deduce.engine.limits import Meter
from deduce.engine.steps import Step, argued
from deduce.solving.publishing import publish
from deduce.solving.verify import Prover, RefutedError

CELL = re.compile(r"r\d+c\d+")
_EMPTY_SLOT = re.compile(
    r"[{}~]|None|  | [,.:;]|^ | $|,,|\.\.|\(\)|\b(and|or|the|of|only|most|with|so|at|for) ?[,.:;]"
    r"|\b(and|or|the|of|at|to) (and|or)\b|\b(\w+) \4\b"
)


def sentence_faults(text, cells):
    if not text.endswith(".") or _EMPTY_SLOT.search(text):
        yield f"an empty slot in {text!r}"
    if strangers := set(CELL.findall(text)) - set(cells):
        yield f"{sorted(strangers)} have nothing to do with {text!r}"


def offers(ladder, state, skipped=0):
    """Techniques are promised a state with no clash, so a clash is all that is on offer if there is one."""
    state.dirty = ladder.everything
    found = ladder.scan(state, ladder.clashes, Meter()) or ladder.scan(state, ~skipped, Meter())
    return [(ladder.rung_of[unit], finding) for unit, finding in found]


def _uniqueness_faults(game, oracle, state, told):
    """The engine takes such a step only in a puzzle with one solution."""
    try:
        Prover(game, oracle, Meter()).step(state, told.to_dict())
    except RefutedError as fault:
        if "assumes one solution" not in str(fault):
            yield f"{fault} in {told}"


class Audit:
    """Once a rung has had `enough` findings proved, only a few of the rest are."""

    def __init__(self, enough, sweep_share=0.03):
        self.sweep_share = sweep_share
        self.enough = enough
        self.faults = []
        self.proved = Counter()

    def position(self, game, ladder, oracle, state, rng):
        before = state.candidates.copy(), state.placed.copy()
        # The big pattern searches are slow, and have puzzles of their own in test_advanced.py.
        found = offers(ladder, state, ladder.not_for_trials * (rng.random() > self.sweep_share))
        self.findings(game, oracle, state, found, rng)
        if before != (state.candidates, state.placed):
            self.faults.append("a technique wrote to the state")

    def findings(self, game, oracle, state, found, rng):
        for rung, finding in found:
            if self.proved[rung.id] > self.enough and rng.random() > self.enough / self.proved[rung.id] / 20:
                continue
            wants = [tuple(finding.conclusions)]
            if len(finding.conclusions) > 1:
                wants.append((rng.choice(finding.conclusions),))
            for wanted in wants:
                step = Step(rung, wanted, argued(state, finding, wanted))
                faults = list(self._step_faults(game, oracle, state, step))
                self.faults += [f"{rung.id}: {fault} in\n{game.puzzle.to_dict()}" for fault in faults]
                self.proved[rung.id] += not faults

    def _step_faults(self, game, oracle, state, step):
        model, premises, clues = game.model, step.argument.premises, step.argument.clues
        told = publish(game, step)
        is_known = all(map(state.knows, premises))
        if not is_known:
            yield f"an unknown premise for {told}"
        if not all(state.is_news(fact) and state.allows(fact) for fact in step.conclusions):
            yield f"a conclusion that is not open for {told}"
        # What is known in a position can all hold if the position can, so the oracle need not be asked.
        if not is_known and oracle.example(premises, clues, Meter()) is None:
            yield f"citations that cannot all hold for {told}"
        if not step.conclusions and oracle.example(premises, clues, Meter()) is not None:
            yield f"no real contradiction in {told}"
        if step.argument.swappable:
            yield from _uniqueness_faults(game, oracle, state, told)
        for fact in () if step.argument.swappable else step.conclusions:
            if oracle.example([*premises, model.opposite(fact)], clues, Meter()) is not None:
                yield f"{model.spell(fact)} does not follow in {told}"
        yield from sentence_faults(told.text, told.cells)
        yield from sentence_faults(publish(game, step, supposed=True).text, told.cells)
