"""A group that lacks something must grow, and needs room to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from deduce.board.cellsets import first
from deduce.board.nouns import StateNoun
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.connection.members import MOST_NAMED
from deduce.mechanics.written.groups.faults import lacking, saying, shortage
from deduce.mechanics.written.groups.quotas import Quota
from deduce.mechanics.written.groups.survey import Body, Survey
from deduce.mechanics.written.groups.surveyor import OnGroups
from deduce.reasoning.citing import marks_of
from deduce.reasoning.digitsets import lowest


class OneExit(OnGroups):
    """A group that must grow, and has one open cell beside it, takes that. It goes on for as long as that is so."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body in survey.growing:
            if body.needs and body.exits.bit_count() == 1:
                quota, need = body.needs[0]
                path = self._path(survey, body, quota, need)
                yield Finding(survey.land.marking(state, sum(path), True), partial(self._argue, survey, body, path))

    def _path(self, survey: Survey, body: Body, quota: Quota, need: int) -> list[int]:
        path, held = [body.exits], body.held | body.exits
        while quota.measure.most(held) < need and body.held:
            ahead = survey.sets.beside(held) & survey.possible
            if ahead.bit_count() != 1 or ahead & survey.sure:
                break
            path.append(ahead)
            held |= ahead
        return path

    def _argue(self, survey: Survey, body: Body, path: list[int], state: State, wanted: Sequence[Fact]) -> Argument:
        land = survey.land
        quota, need = body.needs[0]
        last = max(index for index, cell in enumerate(path) if cell & land.marked(wanted))
        passed = body.held | sum(path[:last])
        walls = land.why(state, (survey.sets.beside(passed) | body.seeds) & ~survey.possible, False)

        def account(shown: Sequence[Fact]) -> Account:
            subject, through = survey.place(body), land.targets(sum(path[: last + 1]))
            needs = Clause(subject, "need", lacking(body, quota, need))
            if not body.held and body.seeds.bit_count() == 1:
                return Account(subject, [land.rules.names.saying(quota.demand.rule)], land.stating(shown))
            grows = Clause(subject, "can grow", marks_of(walls, BLOCKER, "only through"), through)
            return Account(subject, [*saying(survey, quota), Series([needs, grows])], land.restating(shown), gist=grows)

        return Argument(survey.why_held(state, body) + walls + quota.why(state, passed), account, is_one_stroke=True)


def _enough(survey: Survey, body: Body, quota: Quota, need: int, without: int) -> int:
    """Cells that are room enough; none if it falls short."""
    stages = []
    for area in survey.stages(body, without):
        stages.append(area)
        if quota.measure.most(area) >= need:
            if need == 1 and body.held:
                return way_back(survey, stages, area & quota.measure.counted)
            return area
    return 0


def indispensable(doubtful: int, way_without: Callable[[int], int]) -> int:
    """Those of the cells that every way has. `way_without` gives a way that avoids one, or else no cells."""
    needed = 0
    while doubtful:
        cell = first(doubtful)
        doubtful ^= cell
        # What one way does without is not needed.
        if other_way := way_without(cell):
            doubtful &= other_way
        else:
            needed |= cell
    return needed


def needed_cells(survey: Survey, body: Body, quota: Quota, need: int) -> int:
    """The open cells without any one of which it falls short."""
    enough = _enough(survey, body, quota, need, 0)
    doubtful = enough & survey.open
    if quota.measure.is_size and body.seeds == body.held:
        room = survey.room(body)
        # With a cell to spare, it needs only those that are the way to others.
        if enough.bit_count() > need or survey.sets.beside(enough) & room:
            doubtful &= survey.sets.pinched(room)
    return indispensable(doubtful, partial(_enough, survey, body, quota, need))


class RoomToGrow(OnGroups):
    """A group takes each cell without which it could not get what it needs."""

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body in survey.growing:
            for quota, need in body.needs:
                if needed := needed_cells(survey, body, quota, need):
                    argue = partial(self._argue, survey, body, quota, need)
                    load = Load(length=self._largest_room(survey, body, needed))
                    yield Finding(survey.land.marking(state, needed, True), argue, load)

    def _largest_room(self, survey: Survey, body: Body, needed: int) -> int:
        rooms = (survey.reach(body, cell) & ~body.held for cell in survey.sets.singly(needed))
        return max(room.bit_count() for room in rooms)

    def _argue(
        self, survey: Survey, body: Body, quota: Quota, need: int, state: State, wanted: Sequence[Fact]
    ) -> Argument:
        land, cells = survey.land, survey.land.marked(wanted)
        outcomes = {cell: shortage(state, survey, body, quota, need, cell) for cell in survey.sets.singly(cells)}
        grounds = Grounds.of(outcome.grounds for outcome in outcomes.values())

        def account(shown: Sequence[Fact]) -> Account:
            subject, doors = survey.place(body), land.marked(shown)
            if doors.bit_count() == 1:
                reason: Words = Phrase("without", land.targets(doors), ",", Would(outcomes[doors].words))
            else:
                needs = Clause(subject, "need", lacking(body, quota, need))
                what = "no way there" if need == 1 else "too little room"
                short = Clause(subject, "have", marks_of(grounds, BLOCKER, what), "without")
                each = "any one of" if doors.bit_count() > MOST_NAMED else None
                reason = Phrase(needs, ", and", Would(short), each, land.targets(doors, "or"))
            gist = Clause(subject, "need", land.targets(doors))
            return Account(subject, [*saying(survey, quota), reason], land.restating(shown), gist=gist)

        return Argument(grounds, account)


def way_back(survey: Survey, stages: Sequence[int], goal: int) -> int:
    """One shortest path to the goal, which only the last stage meets."""
    cell, pitch = first(goal & stages[-1]), survey.sets.pitch
    path = cell
    for area in reversed(stages[:-1]):
        before = (cell << 1 | cell >> 1 | cell << pitch | cell >> pitch) & area
        cell = first(before)
        path |= cell
    return path


class NoRoom(OnGroups):
    """No group can start in a pocket that has too little for one."""

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        sets = survey.sets
        for pocket in sets.pieces(survey.possible & ~sets.flood(survey.sure, survey.possible)):
            barred: dict[int, Quota] = {}
            for cell in sets.singly(pocket):
                for quota in survey.charter.on(cell):
                    if lowest(quota.allowed) > quota.measure.most(pocket):
                        barred[cell] = quota
            if barred:
                facts = survey.land.marking(state, union(barred), False)
                yield Finding(facts, partial(self._argue, survey, pocket, barred))

    def _argue(
        self, survey: Survey, pocket: int, barred: dict[int, Quota], state: State, wanted: Sequence[Fact]
    ) -> Argument:
        land = survey.land
        quotas = [barred[cell] for cell in survey.sets.singly(land.marked(wanted))]
        walls, measure = land.why(state, survey.sets.beside(pocket), False), quotas[0].measure
        subject = land.targets(pocket)
        if measure.is_size or not measure.noun or measure.most(pocket):
            group = StateNoun(survey.charter.word, True)
            lack = f"with too little room for {group.a} of {land.noun.many}"
        else:
            lack = "from the edge" if measure.is_edge else f"from every {measure.noun.one}"
        shut = Clause(subject, "be", marks_of(walls, BLOCKER, "walled off"), lack)
        grounds = walls + Grounds.of(quota.why(state, pocket) for quota in quotas)
        return Argument(
            grounds, lambda shown: Account(subject, [*saying(survey, quotas[0]), shut], land.stating(shown))
        )
