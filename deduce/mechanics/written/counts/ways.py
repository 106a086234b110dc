"""A count with few ways to be finished. Each is drawn in, with the marks that it forces at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from math import comb

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Place, Series, Words, Would
from deduce.mechanics.written.counts.counting import breach, breach_grounds
from deduce.mechanics.written.counts.effects import supposing
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import being, cells, result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, in_force
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.reasoning.cases import Outcome, in_every_case
from deduce.reasoning.citing import needed

# So many ways are looked through for those whose cells are not rivals.
_MOST_SIFTED = 36
_MOST_CAUSES = 2
_MOST_RUN_ON = 3


class _Way:
    """The `chosen` cells are of the kind. If the count can take no more, its others are not."""

    def __init__(self, network: Network, state: State, needer: Standing, chosen: Sequence[int]) -> None:
        kind = needer.quota.kind
        self._network = network
        self._needer = needer
        self.chosen = chosen
        self.claims = [Claim(variable, kind) for variable in chosen]
        if needer.need == needer.room:
            self.claims += [Claim(variable, kind.opposite) for variable in sorted(needer.free.difference(chosen))]
        self._supposed = [*self.claims, *filter(None, [needer.pending])]
        self._drawn = _with(state.candidates, self._supposed)

    def _touched(self, claims: Iterable[Claim], candidates: Sequence[int]) -> Iterator[Standing]:
        pressed = self._network.pressed_by
        for quota in dict.fromkeys(quota for claim in claims for quota in pressed.get(claim, ())):
            if quota is not self._needer.quota and (standing := quota.measured(candidates)) and not standing.pending:
                yield standing

    @cached_property
    def _first(self) -> list[Standing]:
        return [*self._touched(self._supposed, self._drawn)]

    @cached_property
    def forced(self) -> dict[Claim, Standing]:
        forced: dict[Claim, Standing] = {}
        for standing in self._first:
            kind = standing.quota.kind
            if not standing.is_broken and (standing.room == 0 or standing.need == len(standing.free)):
                for variable in standing.free:
                    forced.setdefault(Claim(variable, kind if standing.room else kind.opposite), standing)
        return forced

    @cached_property
    def fault(self) -> tuple[Standing, list[Claim]] | None:
        """A quota that it breaks, with the forced marks that go into that."""
        for standing in self._first:
            if standing.is_broken:
                return standing, []
        agreed = [*{claim.variable: claim for claim in self.forced}.values()]
        faults = []
        for standing in self._touched(agreed, _with(self._drawn, agreed)):
            if standing.is_broken:
                used = self._needed(standing.quota, agreed)
                broken = standing.quota.measured(_with(self._drawn, used))
                if broken and len({self.forced[claim].quota for claim in used}) <= _MOST_CAUSES:
                    faults.append((broken, used))
        return min(faults, key=lambda fault: len(fault[1]), default=None)

    def _needed(self, quota: Quota, claims: Sequence[Claim]) -> list[Claim]:
        def breaks(some: Sequence[Claim]) -> bool:
            standing = quota.measured(_with(self._drawn, some))
            return bool(standing and not standing.pending and standing.is_broken)

        return needed((claim for claim in claims if claim.variable in quota.watched), breaks)

    def quotas(self, claims: Sequence[Claim]) -> list[Quota]:
        """Those by which it fails, or else leads to these marks."""
        used = self.fault[1] if self.fault else [claim for claim in claims if claim in self.forced]
        standings = [*(self.fault[:1] if self.fault else ()), *(self.forced[claim] for claim in used)]
        return [standing.quota for standing in standings]

    def failing(self, state: State) -> Outcome | None:
        if not self.fault:
            return None
        broken, used = self.fault
        quota = broken.quota
        words, grounds = breach(broken), breach_grounds(broken, state)
        if quota.label.is_ban:
            claims = [*quota.guard, *(Claim(variable, quota.kind) for variable in broken.held)]
            words = Phrase(being(claims, BLOCKER), ", which is not allowed")
            if quota.label.barring != "rule out":
                pair = quota.kind.layer.at([claim.variable for claim in claims], BLOCKER)
                how = "each other" if quota.label.barring == "see" else None
                words = Clause(Phrase(f"the {quota.kind.noun.many} at", pair, is_plural=True), quota.label.barring, how)
        if not used:
            return Outcome(words, grounds)
        first = self.forcing(state, used)
        return Outcome(Phrase(first.words, ", and then", words), first.grounds + grounds)

    def forcing(self, state: State, claims: Sequence[Claim]) -> Outcome:
        """How it leads to some of the marks that it forces."""
        by_cause: dict[Standing, list[Claim]] = {}
        for claim in claims:
            by_cause.setdefault(self.forced[claim], []).append(claim)
        clauses, grounds = [], []
        for cause, own in by_cause.items():
            quota, kind, is_full = cause.quota, own[0].kind, cause.room == 0
            grounds.append(quota.citing(state, cause, held=is_full, shut=not is_full))
            place = cells(kind, [claim.variable for claim in own], BLOCKER)
            if quota.label.is_ban:
                clauses.append(_barring(cause, place, len(own)))
            else:
                clauses.append(
                    Clause(
                        quota.place(cause),
                        *(("rule", "out") if is_full else ("need", kind.some(len(own)), "at")),
                        place,
                    )
                )
        return Outcome(Series(clauses), Grounds.of(grounds))


def _barring(ban: Standing, barred: Place, number: int) -> Words:
    quota, kind = ban.quota, ban.quota.kind
    causes = [*(claim.variable for claim in quota.guard), *ban.held]
    if quota.label.parts_two:
        return Clause(Phrase(f"the {kind.noun.one} at", kind.layer.where(causes, CASE)), quota.label.barring, barred)
    subject = kind.layer.at(ban.held, CASE) if ban.held else quota.label.place
    return Clause(subject, "make", barred, kind.opposite.noun.being(number))


def _with(candidates: Sequence[int], claims: Iterable[Claim]) -> list[int]:
    drawn = list(candidates)
    for variable, kind in claims:
        drawn[variable] &= kind.mask
    return drawn


def _ways_of(network: Network, state: State, needer: Standing) -> tuple[list[_Way], list[Quota]]:
    """None, if they are too many; and the bans that keep rivals out of the list."""
    if not 0 < needer.need < len(needer.free) or comb(len(needer.free), needer.need) > _MOST_SIFTED:
        return [], []
    rivals = network.rivals.get(needer.quota.kind, {})
    choices, bans = [], []
    for chosen in combinations(sorted(needer.free), needer.need):
        parting = [rivals[one][other] for one, other in combinations(chosen, 2) if other in rivals.get(one, ())]
        bans += parting[:1]
        if not parting:
            choices.append(chosen)
    return ([_Way(network, state, needer, chosen) for chosen in choices] if len(choices) <= MOST_CASES else []), bans


def _agreed(ways: Sequence[_Way]) -> Iterable[list[Claim]]:
    """What they all lead to. Marks that come for the same reasons make one step."""
    alike: dict[object, list[Claim]] = {}
    for claim in dict.fromkeys([*ways[0].claims, *ways[0].forced]):
        if all(claim in way.claims or claim in way.forced for way in ways):
            causes = tuple(None if claim in way.claims else way.forced[claim].quota for way in ways)
            alike.setdefault((claim.kind, causes), []).append(claim)
    return alike.values()


def _argue(
    needer: Standing,
    ways: Sequence[_Way],
    bans: Sequence[Quota],
    claims: Sequence[Claim],
    state: State,
    wanted: Sequence[Fact],
) -> Argument:
    """A way that gives the marks anyway need not be shown to fail."""
    quota, targets = needer.quota, {*map(variable_of, wanted)}
    claims = [claim for claim in claims if claim.variable in targets]
    grounds = [quota.for_need(state, needer), *(ban.label.grounds for ban in bans)]
    agreeing, failing, leading = [], dict[Words, list[_Way]](), dict[Words, list[_Way]]()
    for way in ways:
        if claims and all(claim in way.claims for claim in claims):
            agreeing.append(way)
            continue
        outcome = way.failing(state) or way.forcing(state, [claim for claim in claims if claim not in way.claims])
        (failing if way.fault else leading).setdefault(outcome.words, []).append(way)
        grounds.append(outcome.grounds)

    def named(some: Sequence[_Way]) -> Words:
        layer = quota.kind.layer
        if needer.need == 1:
            return layer.where([way.chosen[0] for way in some], CASE, "or")
        if needer.need == len(needer.free) - 1 == needer.room > 2:
            return Phrase("all but", layer.where([min(needer.free.difference(way.chosen)) for way in some], CASE, "or"))
        return Series((layer.where(way.chosen, CASE) for way in some), "or")

    def account(shown: Sequence[Fact]) -> Account:
        needs = quota.needing(needer)
        if needer.pending and isinstance(needs, Clause):
            mark = supposing(needer.pending.kind, [needer.pending.variable])
            is_own = quota.place(needer).cells == needer.pending.kind.layer.cells(needer.pending.variable)
            needs = Would(Clause(mark, needs.verb, needs.rest) if is_own else Phrase("with", mark, ",", needs))
        is_named = needer.need == 1 or len(ways) == 1
        lines: list[Words] = [
            Phrase(needs, ",", Phrase("at", named(ways)) if is_named else f"in one of {count(len(ways))} ways")
        ]
        lines += [Phrase("using", named(own), "fails:", Would(words)) for words, own in failing.items()]
        lines += [Phrase("with", named(own), ",", Would(words)) for words, own in leading.items()]
        left = len(ways) - sum(map(len, failing.values()))
        link = in_every_case(left) if leading else f"in each of the {count(left)} ways left," if left > 1 else "so"
        told = sayings(
            [quota.label, *(each.label for way in ways if way not in agreeing for each in way.quotas(claims))],
            (ban.label for ban in bans),
        )
        shown_claims = claims or ([needer.pending.denied] if needer.pending else [])
        marks = result(shown_claims[0].kind, [claim.variable for claim in shown_claims], shown) if wanted else None
        return Account(quota.place(needer), [*told, *lines], marks, link, is_listed=len(lines) > _MOST_RUN_ON)

    argument = Argument(Grounds.of(grounds), account)
    argument.cases = len(ways)
    return argument


class FewWays(Technique):
    is_slow = True
    is_for_trials = False

    def __init__(self, network: Network) -> None:
        self._network = network
        self._quotas = [
            quota
            for quota in network.written
            if quota.has_floor and not quota.label.is_ban and len(quota.members) <= WIDE
        ]

    def units(self) -> Sequence[Sequence[int]]:
        around = self._network.around
        return [[*around(around(quota.watched))] for quota in self._quotas]

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        needer = self._quotas[unit].standing(state.candidates)
        ways, bans = _ways_of(self._network, state, needer) if needer else ([], [])
        if not needer or not ways:
            return
        forced = sum(len(way.fault[1]) for way in ways if way.fault)
        load, sound = Load(cases=len(ways), length=len(ways) + 2 * forced), [way for way in ways if not way.fault]
        if not sound:
            facts = needer.pending.kind.opposite.news(state, [needer.pending.variable]) if needer.pending else []
            yield Finding(facts, partial(_argue, needer, ways, bans, []), load)
        elif not needer.pending:
            for claims in _agreed(sound):
                if facts := claims[0].kind.news(state, [claim.variable for claim in claims]):
                    yield Finding(facts, partial(_argue, needer, ways, bans, claims), load)

    def ways(self, state: State) -> Iterator[Ways]:
        """A single cell to choose is no more than a what-if tries anyway."""
        for needer in in_force(self._quotas, state.candidates):
            ways, bans = _ways_of(self._network, state, needer) if needer.need > 1 else ([], [])
            if len(ways) > 1:
                listed = [
                    Way([fact for variable, kind in way.claims for fact in kind.news(state, [variable])])
                    for way in ways
                ]
                grounds = Grounds.of([needer.quota.for_need(state, needer), *(ban.label.grounds for ban in bans)])
                yield Ways(
                    needer.quota.place(needer), listed, partial(Grounds.of, [grounds]), [needer.quota.needing(needer)]
                )
