"""A chain: each mark, by itself, leaves some count no choice but the next. The two ends leave a count no room."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.counts.effects import effect, leaving, supposing
from deduce.mechanics.written.counts.kinds import Claim, Kind
from deduce.mechanics.written.counts.labels import result, sayings
from deduce.mechanics.written.counts.network import Network
from deduce.mechanics.written.counts.quota import Quota, Standing, free_in, held_in
from deduce.mechanics.written.counts.together import places

_MOST_LINKS = 3
_MOST_CAUSES = 2
# So many counts and bans can be followed from one mark to the next. A chain with more is left to a what-if.
_MOST_READ = 8


class _Loss(NamedTuple):
    """The `claim` takes the `lost` cells from the `needer`, by filling the `causes`, or by being one of them."""

    claim: Claim
    needer: Standing
    lost: frozenset[int]
    causes: list[Standing]


class _Link(NamedTuple):
    loss: _Loss
    forced: Claim


class _Links:
    """What each mark does by itself, in one position, to the counts of one kind."""

    def __init__(self, network: Network, state: State, kind: Kind) -> None:
        self._network = network
        self._candidates = state.candidates
        self._kind = kind
        self._losses: dict[Claim, dict[Quota, _Loss]] = {}

    def losses(self, claim: Claim) -> dict[Quota, _Loss]:
        """By the quota that loses."""
        if claim not in self._losses:
            self._losses[claim] = {loss.needer.quota: loss for loss in self._found(claim)}
        return self._losses[claim]

    def _found(self, claim: Claim) -> Iterator[_Loss]:
        kind, pressed = self._kind, self._network.pressed_by
        cause_of: dict[int, Standing | None] = {} if claim.kind is kind else {claim.variable: None}
        for quota in pressed.get(claim, ()) if claim.kind is kind else ():
            limit = quota.standing(self._candidates)
            if limit and quota.kind is kind and _is_filled(limit, claim):
                for variable in limit.free - {claim.variable}:
                    if variable not in cause_of or quota.label.is_ban:
                        cause_of[variable] = limit
        floors = (quota for variable in cause_of for quota in self._network.floors.get(Claim(variable, kind), ()))
        for quota in dict.fromkeys(floors):
            needer = quota.standing(self._candidates)
            if needer and needer.need and needer.pending in (None, claim) and not quota.is_flipped:
                lost = needer.free.intersection(cause_of)
                causes = [*dict.fromkeys(filter(None, map(cause_of.get, sorted(lost))))]
                if lost and len(causes) <= _MOST_CAUSES:
                    yield _Loss(claim, needer, lost, causes)

    def links(self, claim: Claim) -> Iterator[_Link]:
        for loss in self.losses(claim).values():
            left = loss.needer.free - loss.lost
            if len(left) == loss.needer.need:
                yield from (_Link(loss, Claim(variable, self._kind)) for variable in sorted(left - {claim.variable}))

    def clash(self, start: Claim, end: Claim) -> tuple[_Loss, _Loss] | None:
        """A count that can spare what either takes from it, but not what both do."""
        theirs = self.losses(end)
        for quota, own in self.losses(start).items():
            if (other := theirs.get(quota)) and len(own.needer.free - own.lost - other.lost) < own.needer.need:
                return own, other
        return None


def _is_filled(limit: Standing, claim: Claim) -> bool:
    if limit.pending:
        return limit.pending == claim and limit.room == 0
    return limit.room == 1 and claim.variable in limit.free


class CountChain(Technique):
    is_for_trials = False

    def __init__(self, network: Network) -> None:
        self._network = network
        self._kinds = [*dict.fromkeys(quota.kind for quota in network.written if quota.has_floor)]

    def units(self) -> Sequence[None]:
        return [None] * len(self._kinds)

    def find(self, state: State, unit: int) -> list[Finding]:
        """Only the shortest chains."""
        kind = self._kinds[unit]
        links = _Links(self._network, state, kind)
        starts = [
            Claim(variable, each)
            for variable in kind.layer.variables
            if variable not in state.model.fixed and Claim(variable, kind).truth(state.candidates) is None
            for each in (kind, kind.opposite)
        ]
        reached: dict[Claim, dict[Claim, list[_Link]]] = {start: {start: []} for start in starts}
        for length in range(1, _MOST_LINKS + 1):
            findings = []
            for start, chains in reached.items():
                _extend(links, chains, length)
                if finding := _first_closed(state, links, start, chains, length):
                    findings.append(finding)
            if findings:
                return findings
        return []


def _extend(links: _Links, chains: dict[Claim, list[_Link]], length: int) -> None:
    """Add the chains of this length to the shorter ones, which are kept by the mark that they end in."""
    for end, chain in [*chains.items()]:
        if len(chain) == length - 1:
            for link in links.links(end):
                chains.setdefault(link.forced, [*chain, link])


def _first_closed(
    state: State, links: _Links, start: Claim, chains: dict[Claim, list[_Link]], length: int
) -> Finding | None:
    """From the first chain of this length whose two ends clash."""
    for end, chain in chains.items():
        if len(chain) != length or end.variable == start.variable:
            continue
        clash = links.clash(start, end)
        if clash and _reading(chain, *clash) <= _MOST_READ:
            facts = start.kind.opposite.news(state, [start.variable])
            return Finding(facts, partial(_argue, chain, *clash), Load(cases=length + 2, length=3 * length + 2))
    return None


def _reading(chain: Sequence[_Link], first: _Loss, last: _Loss) -> int:
    """How many counts and bans its account names."""
    causes = sum(len(loss.causes) for loss in (*(link.loss for link in chain), first, last))
    return causes + len(chain) + 1


def _argue(chain: list[_Link], first: _Loss, last: _Loss, state: State, _: Sequence[Fact]) -> Argument:
    losses = [*(link.loss for link in chain), first, last]
    grounds = [loss.needer.quota.for_need(state, loss.needer) for loss in losses]
    grounds += [cause.quota.for_room(state, cause) for loss in losses for cause in loss.causes]
    start, needer = first.claim, first.needer

    def account(shown: Sequence[Fact]) -> Account:
        lines: list[Words] = [Would(_forcing(link, link is chain[0])) for link in chain]
        lost = first.lost | last.lost
        lines.append(Would(Phrase(_closing(first, last), ",", leaving(needer, lost, len(needer.free - lost)))))
        told = sayings(each.quota.label for loss in losses for each in (*loss.causes, loss.needer))
        marks = result(start.kind.opposite, [start.variable], shown)
        return Account(start.kind.layer.where([start.variable], CASE), [*told, *lines], marks, is_listed=len(chain) > 1)

    argument = Argument(Grounds.of(grounds), account)
    argument.cases = len(chain) + 2
    return argument


def _taking(mark: Words, loss: _Loss) -> Words:
    """What a mark does. Where it fills a count, the picture shows which cells that rules out."""
    causes, lost = loss.causes, loss.lost
    kind, counts = causes[0].quota.kind, [cause for cause in causes if not cause.quota.label.is_ban]
    if not counts or any(cause.pending or cause.quota.is_flipped for cause in counts):
        return effect(mark, loss.claim, causes, lost)
    filled = free_in(counts)
    held = counts[0].quota.showing(held_in(counts), "")
    fills = Clause(mark, counts[0].quota.filling, places(counts), held, kind.layer.where(lost, BLOCKER).called(""))
    if barred := lost - filled:
        bans = [cause for cause in causes if cause.quota.label.is_ban]
        return Series([fills, effect(mark, loss.claim, bans, barred)])
    return fills


def _closing(first: _Loss, last: _Loss) -> Words:
    """What the two ends of the chain take from the count that fails."""
    if not first.causes:
        return _taking("that", last)
    start = Phrase(f"the {first.claim.kind.noun.one} at", first.claim.kind.layer.where([first.claim.variable], CASE))
    return Series([_taking("that", last), _taking(start, first)])


def _forcing(link: _Link, is_first: bool) -> Words:
    needer, (variable, kind) = link.loss.needer, link.forced
    quota, cause = needer.quota, link.loss.claim
    wanted = quota.showing((*needer.held, *needer.shut), quota.noun.a if is_first else "one")
    place, cell = quota.place(needer), kind.layer.where([variable], CASE)
    needs = Clause(place, "need", wanted, "of its own" if place.name == cell.name else Phrase("at", cell))
    mark = supposing(cause.kind, [cause.variable])
    if link.loss.causes:
        return Phrase(_taking(mark if is_first else "that", link.loss), ", so", needs)
    return Phrase("with", mark, ",", needs)
