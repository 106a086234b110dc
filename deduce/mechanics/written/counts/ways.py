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
from deduce.mechanics.written.counts.effects import supposing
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


def _argue(
    needer: Standing,
    ways: Sequence[Choice],
    bans: Sequence[Quota],
    claims: Sequence[Claim],
    state: State,
    wanted: Sequence[Fact],
) -> Argument:
    """A way that gives the marks anyway need not be shown to fail."""
    quota, targets = needer.quota, {*map(variable_of, wanted)}
    claims = [claim for claim in claims if claim.variable in targets]
    grounds = [quota.for_need(state, needer), *(ban.label.grounds for ban in bans)]
    agreeing, failing, leading = [], dict[Words, list[Choice]](), dict[Words, list[Choice]]()
    for way in ways:
        if claims and all(claim in way.claims for claim in claims):
            agreeing.append(way)
            continue
        outcome = way.failing(state) or way.forcing(state, [claim for claim in claims if claim not in way.claims])
        (failing if way.fault else leading).setdefault(outcome.words, []).append(way)
        grounds.append(outcome.grounds)

    is_skipping = needer.need == len(needer.free) - 1 == needer.room > 2

    def named(some: Sequence[Choice]) -> Words:
        """By the cells that they use, or by the one that each skips."""
        layer = quota.kind.layer
        if needer.need == 1:
            return layer.where([way.chosen[0] for way in some], CASE, "or")
        if is_skipping:
            return layer.where([min(needer.free.difference(way.chosen)) for way in some], CASE, "or")
        return Series((layer.where(way.chosen, CASE) for way in some), "or")

    def account(shown: Sequence[Fact]) -> Account:
        needs = quota.needing(needer)
        if needer.pending and isinstance(needs, Clause):
            mark = supposing(needer.pending.kind, [needer.pending.variable])
            is_own = quota.place(needer).cells == needer.pending.kind.layer.cells(needer.pending.variable)
            needs = Would(Clause(mark, needs.verb, needs.rest) if is_own else Phrase("with", mark, ",", needs))
        is_named = needer.need == 1 or (len(ways) == 1 and not is_skipping)
        lines: list[Words] = [
            Phrase(needs, ",", Phrase("at", named(ways)) if is_named else f"in one of {count(len(ways))} ways")
        ]
        for index, (words, own) in enumerate(failing.items()):
            refusal = (
                Phrase("nor", named(own))
                if index
                else Clause("it", "can't skip" if is_skipping else "can't use", named(own))
            )
            lines.append(Phrase(Would(refusal) if needer.pending else refusal, ":", Would(words)))
        lines += [
            Phrase("without" if is_skipping else "with", named(own), ",", Would(words))
            for words, own in leading.items()
        ]
        left = len(ways) - sum(map(len, failing.values()))
        link = (
            in_every_case(left)
            if leading
            else ("in both other ways," if left == 2 else "in every other way,")
            if left > 1
            else "so"
        )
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
                grounds = Grounds.of([needer.quota.for_need(state, needer), *(ban.label.grounds for ban in bans)])
                yield Ways(
                    needer.quota.place(needer), listed, partial(Grounds.of, [grounds]), [needer.quota.needing(needer)]
                )
