"""A count with few ways to be finished. Each is drawn in, with the marks that it forces at once."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import combinations
from math import comb

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.english import MOST_CASES, count
from deduce.engine.facts import Fact, variable_of
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.ways import Way, Ways
from deduce.engine.words import CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.counts.choices import Choice
from deduce.mechanics.written.counts.effects import is_brought_by, supposing
from deduce.mechanics.written.counts.kinds import Claim
from deduce.mechanics.written.counts.labels import result, sayings
from deduce.mechanics.written.counts.network import WIDE, Network, in_force
from deduce.mechanics.written.counts.quota import Quota, Standing
from deduce.reasoning.cases import in_every_case

# So many ways are looked through for those whose cells are not rivals.
_MOST_SIFTED = 36
_MOST_RUN_ON = 3
# A way to argue counts for one, and each count or ban that it names for two. More than this is left to a what-if.
_MOST_READING = 13


def _ways_of(network: Network, state: State, needer: Standing) -> tuple[list[Choice], list[Quota]]:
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
    return ([Choice(network, state, needer, chosen) for chosen in choices] if len(choices) <= MOST_CASES else []), bans


def _agreed(ways: Sequence[Choice]) -> Iterable[list[Claim]]:
    """What they all lead to. Marks that come for the same reasons make one step."""
    alike: dict[object, list[Claim]] = {}
    for claim in dict.fromkeys([*ways[0].claims, *ways[0].forced]):
        if all(claim in way.claims or claim in way.forced for way in ways):
            causes = tuple(None if claim in way.claims else way.forced[claim].quota for way in ways)
            alike.setdefault((claim.kind, causes), []).append(claim)
    # What follows from a mark that they all make is left to a simpler step.
    direct = [claims for claims in alike.values() if all(claims[0] in way.claims for way in ways)]
    return direct or alike.values()


def _is_brief(ways: Sequence[Choice], claims: Sequence[Claim]) -> bool:
    """Ways that go alike are told together."""
    told = [quotas for way in ways if (quotas := way.reading(claims))]
    return len(told) + 2 * sum(map(len, {*told})) <= _MOST_READING


class _Weighing:
    """The ways of one count, sorted by what becomes of them."""

    def __init__(
        self, state: State, needer: Standing, ways: Sequence[Choice], bans: Sequence[Quota], claims: Sequence[Claim]
    ) -> None:
        self._needer = needer
        self._ways = ways
        self._bans = bans
        self._claims = claims
        # Whether each way is named by the one cell that it skips.
        self._is_skipping = len(ways) > 1 and needer.need == len(needer.free) - 1 == needer.room > 2
        # A way that gives the marks anyway need not be shown to fail.
        self._told = [way for way in ways if not claims or not all(claim in way.claims for claim in claims)]
        # By the words that tell how they fail, or how they lead to the marks.
        self._failing: dict[Words, list[Choice]] = {}
        self._leading: dict[Words, list[Choice]] = {}
        grounds = [_why_no_other(state, needer, bans)]
        for way in self._told:
            outcome = way.failing(state) or way.forcing(state, [claim for claim in claims if claim not in way.claims])
            (self._failing if way.fault else self._leading).setdefault(outcome.words, []).append(way)
            grounds.append(outcome.grounds)
        self.grounds = Grounds.of(grounds)

    def _named(self, ways: Sequence[Choice]) -> Words:
        needer, layer = self._needer, self._needer.quota.kind.layer
        if needer.need == 1:
            return layer.where([way.chosen[0] for way in ways], CASE, "or")
        if self._is_skipping:
            return layer.where([min(needer.free.difference(way.chosen)) for way in ways], CASE, "or")
        return Series((layer.where(way.chosen, CASE) for way in ways), "or")

    def _opening(self) -> Words:
        needer, ways = self._needer, self._ways
        needs = needer.quota.needing(needer)
        if needer.pending and isinstance(needs, Clause):
            mark = supposing(needer.pending.kind, [needer.pending.variable])
            is_own = is_brought_by(needer, needer.pending)
            needs = Would(Clause(mark, needs.verb, needs.rest) if is_own else Phrase("with", mark, ",", needs))
        if needer.need == 1 or len(ways) == 1:
            return Phrase(needs, ",", Phrase("at", self._named(ways)))
        return Phrase(needs, ",", f"in one of {count(len(ways))} ways")

    def _cases(self) -> Iterator[Words]:
        verb = "can't skip" if self._is_skipping else "can't use"
        for index, (words, ways) in enumerate(self._failing.items()):
            refusal = Phrase("nor", self._named(ways)) if index else Clause("it", verb, self._named(ways))
            yield Phrase(Would(refusal) if self._needer.pending else refusal, ":", Would(words))
        for words, ways in self._leading.items():
            yield Phrase("without" if self._is_skipping else "with", self._named(ways), ",", Would(words))

    def _link(self) -> str:
        left = len(self._ways) - sum(map(len, self._failing.values()))
        if self._leading or left <= 1:
            return in_every_case(left)
        return "in both other ways," if left == 2 else "in every other way,"

    def account(self, shown: Sequence[Fact]) -> Account:
        needer, quota = self._needer, self._needer.quota
        labels = [quota.label, *(each.label for way in self._told for each in way.quotas(self._claims))]
        told = sayings(labels, (ban.label for ban in self._bans))
        lines = [self._opening(), *self._cases()]
        claims = self._claims or ([needer.pending.denied] if needer.pending else [])
        marks = result(claims[0].kind, [claim.variable for claim in claims], shown) if claims else None
        return Account(quota.place(needer), [*told, *lines], marks, self._link(), is_listed=len(lines) > _MOST_RUN_ON)


def _why_no_other(state: State, needer: Standing, bans: Sequence[Quota]) -> Grounds:
    return Grounds.of([needer.quota.for_need(state, needer), *(ban.label.grounds for ban in bans)])


def _argue(
    needer: Standing,
    ways: Sequence[Choice],
    bans: Sequence[Quota],
    claims: Sequence[Claim],
    state: State,
    wanted: Sequence[Fact],
) -> Argument:
    targets = {*map(variable_of, wanted)}
    weighing = _Weighing(state, needer, ways, bans, [claim for claim in claims if claim.variable in targets])
    argument = Argument(weighing.grounds, weighing.account)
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
        return self._network.twice_around(self._quotas)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        needer = self._quotas[unit].standing(state.candidates)
        ways, bans = _ways_of(self._network, state, needer) if needer else ([], [])
        if not needer or not ways:
            return
        forced = sum(len(way.fault.used) for way in ways if way.fault)
        load = Load(cases=len(ways), length=len(ways) + 2 * forced)
        sound = [way for way in ways if not way.fault]
        if not sound:
            facts = needer.pending.kind.opposite.news(state, [needer.pending.variable]) if needer.pending else []
            if _is_brief(ways, []):
                yield Finding(facts, partial(_argue, needer, ways, bans, []), load)
        elif not needer.pending:
            for agreed in _agreed(sound):
                for claims in [agreed] if _is_brief(ways, agreed) else ([claim] for claim in agreed):
                    facts = claims[0].kind.news(state, [claim.variable for claim in claims])
                    if facts and _is_brief(ways, claims):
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
                grounds = _why_no_other(state, needer, bans)
                quota = needer.quota
                yield Ways(quota.place(needer), listed, partial(Grounds.of, [grounds]), [quota.needing(needer)])
