"""Holds every finding that a ladder offers in a position to its contract."""

import re
from collections import Counter

from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import variable_of
from deduce.engine.limits import Meter
from deduce.engine.steps import Step, argued
from deduce.engine.words import Place, leaves
from deduce.explain.voice import Mood, briefly
from deduce.solving.publishing import publish
from deduce.solving.verify import Prover, RefutedError
from harness.soak import IS_SOAK

# The share of positions in which a rung that has had enough proofs is still looked for.
_SPOT_CHECKS = 1 if IS_SOAK else 0.2
CELL = re.compile(r"r\d+c\d+(?!\.?\d)")
_EMPTY_SLOT = re.compile(
    r"[{}~]|None|  | [,.:;]|^ | $|,,|\.\.|\(\)|\b(and|or|the|of|only|most|with|so|at|for) ?[,.:;]"
    r"|\b(and|or|the|of|at|to) (and|or)\b|\b([^\W\d]\w*) \4\b"
)


def sentence_faults(text, cells):
    if not text.endswith(".") or _EMPTY_SLOT.search(text):
        yield f"an empty slot in {text!r}"
    if strangers := set(CELL.findall(text)) - set(cells):
        yield f"{sorted(strangers)} have nothing to do with {text!r}"


def without_sayings(game, text):
    """A rule's own sentence is its author's, and may well end in "points at"."""
    for rule in game.ruleset.statement.rules if game.ruleset.statement else ():
        text = text.replace(rule.say.removesuffix("."), "The rule")
    return text


def account_faults(game, account, conclusions):
    """A picture marks the places of an account, so its words must name no cell except through a place that has it."""
    if (account.result is None) != (not conclusions):
        yield "an account has a result just when it has conclusions"
    for words in filter(None, (account.subject, *account.reasons, account.result, account.gist)):
        for part in leaves(words):
            if "~" in str(part):
                yield f"a verb mark in {part!r}"
            if not isinstance(part, Place):
                if CELL.search(str(part)):
                    yield f"a cell that is named by no place in {part!r}"
                continue
            variables = (*part.variables, *map(variable_of, part.supposed))
            cells = {*part.cells, *(cell for variable in variables for cell in game.board.cells_of(variable))}
            if strangers := set(CELL.findall(part.name)) - set(map(game.board.grid.name, cells)):
                yield f"{sorted(strangers)} are named but not marked by {part}"
    if not account.subject.name:
        yield "a subject with no name"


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
        self.findings(game, oracle, state, offers(ladder, state, self._skipped_units(ladder, rng)), rng)
        if before != (state.candidates, state.placed):
            self.faults.append("a technique wrote to the state")

    def _skipped_units(self, ladder, rng):
        skipped = 0
        if rng.random() > self.sweep_share:
            # The big pattern searches are slow, and have puzzles of their own in test_advanced.py.
            skipped |= ladder.not_for_trials
        if rng.random() > _SPOT_CHECKS:
            skipped |= sum(1 << unit for unit, rung in enumerate(ladder.rung_of) if self.proved[rung.id] > self.enough)
        return skipped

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
        model, told = game.model, publish(game, step)
        # What is proved is what a user is given.
        cited = Grounds(step.argument.grounds.premises, told.clues, told.rules)
        if not all(map(state.knows, cited.premises)):
            yield f"an unknown premise for {told}"
            # What is known in a position can all hold if the position can, so only now is the oracle asked.
            if not oracle.allows(cited, Meter()):
                yield f"citations that cannot all hold for {told}"
        if not all(state.is_news(fact) and state.allows(fact) for fact in step.conclusions):
            yield f"a conclusion that is not open for {told}"
        if not step.conclusions and oracle.allows(cited, Meter()):
            yield f"no real contradiction in {told}"
        if step.argument.swappable:
            yield from _uniqueness_faults(game, oracle, state, told)
        for fact in () if step.argument.swappable else step.conclusions:
            if oracle.allows(cited + Grounds([model.opposite(fact)]), Meter()):
                yield f"{model.spell(fact)} does not follow in {told}"
        if step.argument.cases > MOST_CASES:
            yield f"{step.argument.cases} cases in {told}"
        account = step.argument.account(step.conclusions)
        yield from account_faults(game, account, step.conclusions)
        for text in (told.text, publish(game, step, mood=Mood.WOULD).text, briefly([account])):
            yield from sentence_faults(without_sayings(game, text), told.cells)
