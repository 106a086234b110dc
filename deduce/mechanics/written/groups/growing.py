"""A group that lacks something must grow, and needs room to."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.cellsets import CellSets, first
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, union
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding, Technique
from deduce.engine.words import BLOCKER, PATTERN, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.connection.members import MOST_NAMED
from deduce.mechanics.written.groups.amounts import lowest
from deduce.mechanics.written.groups.quotas import Quota
from deduce.mechanics.written.groups.survey import Body, Survey, Surveyor
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.reach import coverage, marks_of


class OnGroups(Technique):
    """Looks at each land in turn."""

    work = 8

    def __init__(self, surveyors: Sequence[Surveyor]) -> None:
        self._surveyors = surveyors

    def units(self) -> Sequence[None]:
        return [None] * len(self._surveyors)

    def find(self, state: State, unit: int) -> Iterator[Finding]:
        return self.find_in(state, self._surveyors[unit].survey(state))

    @abstractmethod
    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]: ...


def saying(survey: Survey, quota: Quota) -> list[Words]:
    """The rule's own sentence, for a quota that a few words don't convey."""
    noun, rest = quota.measure.noun, quota.allowed >> max(lowest(quota.allowed), 0)
    has_gaps = rest & rest + 1
    if noun is None or noun.name == "such" or has_gaps or quota.variables:
        return [survey.land.rules.names.saying(quota.demand.rule)]
    return []


def lacking(body: Body, quota: Quota, need: int) -> str:
    """What it needs: "two more cells", "a number", "a way to the edge"."""
    noun, amount = quota.measure.noun, quota.measure.most(body.held)
    if noun is None:
        return f"{need - amount} more"
    if not amount and need == 1:
        return "a way to the edge" if noun.name == "edge" else noun.a
    number, rest = noun.counted(need - amount).split(" ", 1)
    return f"{number} more {rest}" if amount else f"{number} {rest}"


def shortage(state: State, survey: Survey, body: Body, quota: Quota, need: int, without: int = 0) -> Outcome:
    """For a group that `falls_short`."""
    *_, area = stages = [*survey.stages(body, without)]
    fence, measure = survey.fence(body, without), quota.measure
    why_fenced = survey.why_out(state, body, fence)
    grounds = survey.why_held(state, body) + why_fenced + quota.why(state, area)
    besides = f"without touching another {survey.charter.word}" if fence & survey.possible else None
    if body.cap and len(stages) > body.spare:
        grounds += body.cap.why(state)
        besides = "within the size that it may have"
    room = survey.sets.at(area, PATTERN)
    if measure.noun and need == 1 and not measure.is_size:
        goal = "the edge" if measure.noun.name == "edge" else f"any {measure.noun.one}"
        what = Phrase(room.called("no way"), "to", goal)
    elif area == body.held and area:
        what = Phrase(f"only {measure.words(measure.most(area))} and no room to grow")
    elif measure.most(area):
        what = Phrase(room.called(f"room for only {measure.words(measure.most(area))}"))
    else:
        what = Phrase("no room")
    return Outcome(Clause(survey.place(body), "have", what, marks_of(why_fenced, BLOCKER), besides), grounds)


def excess(state: State, survey: Survey, body: Body, quota: Quota) -> Outcome:
    amount = quota.measure.words(quota.measure.least(body.held))
    words = Clause(survey.place(body), "have", amount, ", which is too", "many" if quota.measure.noun else "much")
    return Outcome(words, survey.why_held(state, body) + quota.why(state, body.held))


def faults_in(state: State, survey: Survey) -> Iterator[Fault]:
    """Each group that has too much, or no room for enough."""
    for body, quota, need in _failures(survey):
        yield partial(_failing, state, survey, body, quota, need)


def _failures(survey: Survey) -> Iterator[tuple[Body, Quota, int]]:
    for body in survey.affected:
        if body.broken:
            yield body, body.broken, 0
            continue
        for quota, need in body.needs:
            if survey.falls_short(body, quota, need):
                yield body, quota, need


def _failing(state: State, survey: Survey, body: Body, quota: Quota, need: int) -> Outcome:
    return shortage(state, survey, body, quota, need) if need else excess(state, survey, body, quota)


class BrokenQuota(OnGroups):
    """The clash detector."""

    is_incremental = True

    def find_in(self, state: State, survey: Survey) -> Iterator[Finding]:
        for body, quota, need in _failures(survey):
            yield Finding((), partial(self._argue, survey, body, quota, need))

    def _argue(self, survey: Survey, body: Body, quota: Quota, need: int, state: State, _: Sequence[Fact]) -> Argument:
        words, grounds = _failing(state, survey, body, quota, need)
        return Argument(grounds, lambda _: Account(survey.place(body), [*saying(survey, quota), words]))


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
        (quota, need), land = body.needs[0], survey.land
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


def _pinches(sets: CellSets, room: int) -> int:
    """The cells whose neighbours in the room are not joined round them. Only those can part it."""
    up, down, left, right = room << sets.pitch, room >> sets.pitch, room << 1, room >> 1
    # Going clockwise round a cell, each stretch of room ends at one of its sides.
    ends = (
        up & ~(up >> 1 & right),
        right & ~(down >> 1 & down),
        down & ~(down << 1 & left),
        left & ~(up << 1 & up),
    )
    stretches = coverage(room, ends)
    return room & ~(stretches.by_none | stretches.by_one)


def needed_cells(survey: Survey, body: Body, quota: Quota, need: int) -> int:
    """The open cells without any one of which it falls short."""
    doubtful, needed = _enough(survey, body, quota, need, 0) & survey.open, 0
    if quota.measure.is_size and body.seeds == body.held:
        room = survey.sets.flood(body.held, survey.room(body))
        # With a cell to spare, it needs only those that are the way to others.
        doubtful &= _pinches(survey.sets, room) if room.bit_count() > need else room
    while doubtful:
        cell = first(doubtful)
        # What one way of getting enough does without is not needed.
        if other_way := _enough(survey, body, quota, need, cell):
            doubtful &= other_way
        else:
            needed, doubtful = needed | cell, doubtful & ~cell
    return needed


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
        rooms = ([*survey.stages(body, cell)][-1] & ~body.held for cell in survey.sets.singly(needed))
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
        path |= (cell := before & -before)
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
            lack = (
                f"with too little room for {'an' if survey.charter.word[0] in 'aeiou' else 'a'} {survey.charter.word}"
            )
            lack += f" of {land.noun.many}"
        else:
            lack = "from the edge" if measure.noun.name == "edge" else f"from every {measure.noun.one}"
        shut = Clause(subject, "be", marks_of(walls, BLOCKER, "walled off"), lack)
        grounds = walls + Grounds.of(quota.why(state, pocket) for quota in quotas)
        return Argument(
            grounds, lambda shown: Account(subject, [*saying(survey, quotas[0]), shut], land.stating(shown))
        )
