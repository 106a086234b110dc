"""Replays a saved solve and proves each step from its citations alone. It trusts nothing in the record."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import Any, get_args

from deduce.engine.alarm import alarm
from deduce.engine.argument import Grounds
from deduce.engine.facts import Fact, bits, has, value_of, variable_of
from deduce.engine.limits import LimitError, Meter
from deduce.engine.puzzle import quoted
from deduce.engine.state import State
from deduce.engine.steps import write_all
from deduce.results import Status, VerifyResult
from deduce.rulebook.game import Game
from deduce.solving.mistakes import find_basis
from deduce.solving.oracle import Oracle
from deduce.solving.rating import misstated
from deduce.solving.sharing import solutions_from
from deduce.solving.stepping_stones import can_hold

Record = Mapping[str, Any]

_ONLY_WITH_STATUS = {"answer": "solved", "code": "solved", "rating": "solved", "contradiction": "no-solution"}
_SOLUTIONS_OF_STATUS = {"no-solution": 0, "solved": 1, "multiple-solutions": 2}


class RefutedError(Exception):
    """A claim is false, or does not follow from what it cites."""


def verify_record(game: Game, record: Record, meter: Meter) -> VerifyResult:
    steps = record["steps"]
    # For each step and then the outcome: why it is not proved, or None if it is.
    faults: list[Exception | None] = []
    from_all_rules = 0
    try:
        with alarm(meter), Oracle(game, meter, for_proofs=True) as oracle:
            state, prover = State.start(game.model), Prover(game, oracle, meter)
            for step in steps:
                faults.append(_fault_in(partial(prover.step, state, step)))
                if faults[-1] is None and prover.cites_every_rule(step):
                    from_all_rules += 1
                meter.watch_clock()
                # Later steps are judged on their own merits, so even a refuted step is written in.
                write_all(state, conclusions := prover.readable_conclusions(step))
                prover.keep(conclusions, is_certain=faults[-1] is None and not _assumes_unique(step))
            faults.append(_fault_in(partial(prover.outcome, state, record)))
    except LimitError as limit:
        faults += [limit] * (len(steps) + 1 - len(faults))
    names = [*(f"step {number}" for number in range(1, len(steps) + 1)), "the outcome"]
    return VerifyResult(
        id=game.puzzle.id,
        proved=faults[:-1].count(None),
        from_all_rules=from_all_rules,
        unproved=sum(isinstance(fault, LimitError) for fault in faults),
        refuted=sum(isinstance(fault, RefutedError) for fault in faults),
        problems=tuple(
            f"{name} is {'refuted' if isinstance(fault, RefutedError) else 'not proved'}: {fault}"
            for name, fault in zip(names, faults, strict=True)
            if fault
        ),
    )


def _is_what_if(step: Record) -> bool:
    return "assume" in step or "cases" in step


def _assumes_unique(step: Record) -> bool:
    return bool(step.get("assumes_unique"))


def _fault_in(proof: Callable[[], None]) -> Exception | None:
    try:
        proof()
    except (RefutedError, LimitError) as fault:
        return fault.with_traceback(None)
    return None


class Prover:
    """Each method returns if the claim is proved, and raises `RefutedError` or `LimitError` if not."""

    def __init__(self, game: Game, oracle: Oracle, meter: Meter) -> None:
        self._game = game
        self._model = game.model
        self._oracle = oracle
        self._meter = meter
        # For each conclusion of a what-if, the steps of each of its cases.
        self._argued_in: dict[Fact, list[list[Record]]] = {}
        # What the steps have shown to hold in every solution, up to the first step that did not show that much.
        self._certain: list[Fact] = []
        self._is_all_certain = True

    def keep(self, conclusions: list[Fact], is_certain: bool) -> None:
        self._is_all_certain &= is_certain
        if self._is_all_certain:
            self._certain += conclusions

    def step(self, state: State, step: Any, allowed: Grounds | None = None) -> None:
        """Inside a what-if, a step is `allowed` only the clues and rules that the what-if cites."""
        cited = self._citations(state, step, allowed)
        conclusions = self._facts(step, "conclusions")
        if not conclusions:
            raise RefutedError("it concludes nothing")
        if _is_what_if(step):
            prove = self._split if "cases" in step else self._what_if
            prove(step, cited, conclusions)
            if allowed is None:
                self._remember(step, conclusions)
            return
        if "recalls" in step:
            self._recall(step, cited, conclusions)
        if _assumes_unique(step) and allowed is None:
            self._by_uniqueness(self._facts(step, "swappable"), cited, conclusions)
            return
        for fact in conclusions:
            denied = cited + Grounds([self._model.opposite(fact)])
            if can_hold(self._game, self._oracle, denied, str(step.get("text")), self._meter):
                raise RefutedError(f"{self._model.spell(fact)} does not follow from what it cites")

    def contradiction(self, state: State, claim: Any, allowed: Grounds | None = None) -> None:
        if self._oracle.allows(self._citations(state, claim, allowed), self._meter):
            raise RefutedError("what its contradiction cites can all hold")

    def cites_every_rule(self, step: Record) -> bool:
        return "rules" not in step or self._model.rules.with_parts(step["rules"]) >= {*self._model.rules}

    def outcome(self, state: State, record: Record) -> None:
        status = record.get("status")
        if status not in get_args(Status):
            raise RefutedError(f"{quoted(status)} is not a status")
        is_deduced = status == "solved" or (status == "no-solution" and "contradiction" in record)
        if status == "solved":
            self._answer(state, record)
        elif is_deduced:
            self.contradiction(state, record["contradiction"])
        # What is deduced from a player's marks says nothing of the puzzle without them.
        if status != "stuck" and (self._model.progress or not is_deduced):
            self._count(_SOLUTIONS_OF_STATUS[str(status)])
        for key, owner in _ONLY_WITH_STATUS.items():
            if record.get(key) is not None and status != owner:
                raise RefutedError(f"it is {status}, so it can have no {key}")
        if record.get("mistakes") is not None:
            self._mistakes(self._facts(record, "mistakes"))
        if record.get("rating") is not None and (fault := misstated(record["rating"], record["steps"])):
            raise RefutedError(fault)

    def _count(self, claimed: int) -> None:
        if self._game.ruleset.statement and not self._model.progress:
            # As in the solve, since a count of written rules from the givens alone can take far longer.
            found = len(solutions_from(self._game, [*self._model.givens, *self._certain], self._meter))
        else:
            found = len(find_basis(self._game, partial(self._oracle.solutions, self._meter)).solutions)
        if found != claimed:
            aside = "without the player's marks, " if self._model.progress else ""
            raise RefutedError(f"{aside}the puzzle has {('no solution', 'one solution', 'several solutions')[found]}")

    def _mistakes(self, mistakes: list[Fact]) -> None:
        for fact in mistakes:
            if self._oracle.example([*self._model.givens, fact], self._model.clues, self._meter) is not None:
                raise RefutedError(f"{self._model.spell(fact)} is not a mistake")

    def readable_conclusions(self, step: Any) -> list[Fact]:
        try:
            return self._facts(step, "conclusions")
        except RefutedError:
            return []

    def _what_if(self, step: Record, cited: Grounds, conclusions: list[Fact]) -> None:
        assumed = self._fact(step["assume"])
        self.contradiction(self._followed(step, [assumed], cited), step.get("contradiction"), cited)
        after = State(self._model, peers=self._model.peers_under(()))
        after.write(self._model.opposite(assumed))
        for fact in conclusions:
            if not after.knows(fact):
                raise RefutedError(f"{self._model.spell(fact)} is not the opposite of what it assumes")

    def _split(self, step: Record, cited: Grounds, conclusions: list[Fact]) -> None:
        """Some case must hold, and each one fails or gives every conclusion."""
        suppositions = []
        for number, case in enumerate(self._list(step, "cases"), 1):
            try:
                suppositions.append(self._case(case, cited, conclusions))
            except RefutedError as fault:
                raise RefutedError(f"in its case {number}, {fault}") from None
        # The cover has citations of its own, since all that the split cites would rule out a case that was left out.
        grounds = self._citations(self._given(cited, []), step.get("cover"), cited)
        if self._oracle.allows(grounds, self._meter, none_of=suppositions):
            raise RefutedError("its cases do not cover every possibility")

    def _case(self, case: Any, cited: Grounds, conclusions: list[Fact]) -> list[Fact]:
        """Gives what the case supposes."""
        if not isinstance(case, dict):
            raise RefutedError("it supposes nothing")
        assumed = [self._fact(case.get("assume"))]
        if "assume_also" in case:
            assumed += self._facts(case, "assume_also")
        inside = self._followed(case, assumed, cited)
        if "contradiction" in case:
            self.contradiction(inside, case["contradiction"], cited)
            return assumed
        for fact in conclusions:
            if not inside.knows(fact):
                raise RefutedError(f"it neither fails nor gives {self._model.spell(fact)}")
        return assumed

    def _given(self, cited: Grounds, assumed: list[Fact]) -> State:
        """A what-if starts from a blank board, so it can lean on nothing that its step does not cite."""
        inside = State(self._model, peers=self._model.peers_under(self._model.rules.with_parts(cited.rules)))
        write_all(inside, [*cited.premises, *assumed])
        return inside

    def _followed(self, case: Record, assumed: list[Fact], cited: Grounds) -> State:
        inside = self._given(cited, assumed)
        for number, inner in enumerate(self._list(case, "steps"), 1):
            try:
                self.step(inside, inner, cited)
            except RefutedError as fault:
                raise RefutedError(f"in its step {number}, {fault}") from None
            write_all(inside, self._facts(inner, "conclusions"))
        return inside

    def _remember(self, step: Record, conclusions: list[Fact]) -> None:
        """Keep the inner steps of a what-if that has been proved, for lemmas."""
        for case in step.get("cases", [step]):
            for fact in conclusions:
                self._argued_in.setdefault(fact, []).append(case["steps"])
            for inner in filter(_is_what_if, case["steps"]):
                self._remember(inner, conclusions)

    def _recall(self, step: Record, cited: Grounds, conclusions: list[Fact]) -> None:
        """The steps of the what-if that a lemma names must lead from its premises to its conclusions."""
        for steps in self._argued_in.get(self._fact(step["recalls"]), ()):
            inside = self._given(cited, [])
            for earlier in steps:
                if all(map(inside.knows, self._facts(earlier, "premises"))):
                    write_all(inside, self._facts(earlier, "conclusions"))
            if all(map(inside.knows, conclusions)):
                return
        raise RefutedError("no earlier what-if showed what it recalls")

    @cached_property
    def _printed_solutions(self) -> list[list[int]]:
        return self._oracle.solutions(self._meter, self._model.printed)

    def _by_uniqueness(self, swappable: list[Fact], cited: Grounds, conclusions: list[Fact]) -> None:
        """There is one solution; denying a conclusion confines the cells to their pairs; and those can be swapped."""
        if len(self._printed_solutions) != 1:
            raise RefutedError("it assumes one solution, which the puzzle does not have")
        pairs: dict[int, list[int]] = {}
        for fact in swappable:
            pairs.setdefault(variable_of(fact), []).append(value_of(fact))
        is_printed = not pairs.keys().isdisjoint(map(variable_of, self._model.printed))
        if not pairs or is_printed or not all(mechanic.survives_swap(pairs) for mechanic in self._game.mechanics):
            raise RefutedError("its pattern could not be swapped")
        others = [
            has(cell, value)
            for cell, pair in pairs.items()
            for value in bits(self._model.domains[cell])
            if value not in pair
        ]
        for fact in conclusions:
            if self._oracle.allows(cited + Grounds([self._model.opposite(fact)]), self._meter, any_of=others):
                raise RefutedError(f"denying {self._model.spell(fact)} does not force its pattern")

    def _answer(self, state: State, record: Record) -> None:
        values = [candidates.bit_length() - 1 for candidates in state.candidates]
        for variable in self._model.answer_variables:
            if state.candidates[variable].bit_count() != 1:
                raise RefutedError(f"the steps do not settle {self._model.layer_of[variable].place(variable)}")
        if not self._game.check(values):
            raise RefutedError("the grid that the steps reach breaks a rule")
        answer, parts = record.get("answer"), self._game.answer(values)
        for key, reached in parts.items():
            claimed = answer.get(key) if isinstance(answer, dict) else None
            unordered = isinstance(claimed, list) and all(isinstance(item, str) for item in (*claimed, *reached))
            if (sorted(claimed or ()) != sorted(reached)) if unordered else (claimed != reached):
                raise RefutedError(f"the answer's {key} are not those that the steps reach")
        for key in answer or ():
            if key not in parts:
                raise RefutedError(f"an answer to this puzzle has no {quoted(key)}")
        if record.get("code") not in (None, self._game.code(values)):
            raise RefutedError(f"{quoted(record['code'])} is not the solution code")

    def _citations(self, state: State, claim: Any, allowed: Grounds | None) -> Grounds:
        model = self._model
        premises, clues = self._facts(claim, "premises"), self._list(claim, "clues")
        for fact in premises:
            if not state.knows(fact):
                raise RefutedError(f"the premise {model.spell(fact)} is not known at that point")
        whose = "of the puzzle" if allowed is None else "it cites"
        for clue in clues:
            if clue not in (model.clues if allowed is None else allowed.clues):
                raise RefutedError(f"{quoted(clue)} is not a clue {whose}")
        usable = model.rules if allowed is None else model.rules.with_parts(allowed.rules)
        # A step with no such key is from before steps named their rules, and relies on them all.
        rules = self._list(claim, "rules") if "rules" in claim else [*usable]
        for rule in rules:
            if not isinstance(rule, str) or rule not in usable:
                raise RefutedError(f"{quoted(rule)} is not a rule {whose}")
        return Grounds(premises, clues, rules)

    def _list(self, claim: Any, key: str) -> list[Any]:
        if not isinstance(claim, dict) or not isinstance(claim.get(key), list):
            raise RefutedError(f"it has no list of {key}")
        return list(claim[key])

    def _facts(self, claim: Any, key: str) -> list[Fact]:
        return [self._fact(text) for text in self._list(claim, key)]

    def _fact(self, text: Any) -> Fact:
        fact = self._model.read(text) if isinstance(text, str) else None
        if fact is None:
            raise RefutedError(f"{quoted(text)} is not a fact about this puzzle")
        return fact
