"""Drop the fits of a ring that go wrong at a glance, and keep what the rest share."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.engine.argument import Argument, Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import Fact
from deduce.engine.load import Load
from deduce.engine.state import State
from deduce.engine.technique import Finding
from deduce.engine.words import CASE, Clause, Phrase, Series, Words, Would
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues
from deduce.mechanics.written.runs.hazards import Hazard
from deduce.mechanics.written.runs.ring_faults import hazards_round
from deduce.mechanics.written.runs.rings import RingClue
from deduce.reasoning.blocks.packing import FILLED, UNKNOWN
from deduce.reasoning.blocks.ring import agrees, shared
from deduce.reasoning.cases import in_every_case
from deduce.reasoning.citing import needed, one_from_each

# If more fits than this are left, it is shorter to suppose the opposite of the result.
_MOST_LEFT = 3
# With more bans than this, it is shorter to settle one cell at a time. A list of the fits left counts as one.
_MOST_TOLD = 2


class _Ban(NamedTuple):
    """A few marks round the ring, as a picture, that together run into a hazard."""

    marks: str
    hazard: Hazard


def _supposing(clue: RingClue, marks: str) -> dict[int, int]:
    return {clue.open_tests[place].variable: clue.mask(place, marks[place] == FILLED) for place in clue.marked(marks)}


def _covering(ways: Sequence[str], bans: Sequence[_Ban]) -> list[_Ban]:
    return one_from_each([ban for ban in bans if agrees(way, ban.marks)] for way in ways)


def _weight(bans: Sequence[_Ban]) -> int:
    return sum(ban.hazard.weight for ban in bans)


class RingCases(OnClues[RingClue]):
    """Faults come from small rules and from dead ends; and if it `reads_rings`, from the clues nearby.

    One that `looks_ahead` also follows the marks that a fit forces at once.
    """

    is_slow = True

    def __init__(self, rules: WrittenRules, reads_rings: bool = False, looks_ahead: bool = False) -> None:
        self.is_for_trials = not looks_ahead
        self._hazards = dict(hazards_round(rules, reads_rings, looks_ahead))
        super().__init__([clue for clue, hazards in self._hazards.items() if hazards])
        self._watched = {
            clue: [*dict.fromkeys([*clue.watched, *(each for hazard in hazards for each in hazard.variables)])]
            for clue, hazards in self._hazards.items()
        }

    def units(self) -> Sequence[Sequence[int]]:
        return [self._watched[clue] for clue in self.clues]

    def _ban(self, state: State, clue: RingClue, way: str, hazard: Hazard) -> _Ban:
        def is_banned(places: Sequence[int]) -> bool:
            return hazard.is_met_with(state, _supposing(clue, clue.keeping(way, places)))

        picture = clue.picture(state.candidates)
        undecided = [place for place in clue.open_tests if picture[place] == UNKNOWN]
        return _Ban(clue.keeping(way, needed(undecided, is_banned)), hazard)

    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        picture = clue.picture(state.candidates)
        ways = clue.fits(picture)
        if len(ways) < 2 or not all(map(state.candidates.__getitem__, self._watched[clue])):
            return
        faults: dict[str, Hazard] = {}
        sound: list[str] = []
        for way in ways:
            supposed = _supposing(clue, way)
            if hazard := next((each for each in self._hazards[clue] if each.is_met_with(state, supposed)), None):
                faults[way] = hazard
            else:
                sound.append(way)
                if shared(sound) == picture:
                    return
        bans = [*dict.fromkeys(self._ban(state, clue, way, hazard) for way, hazard in faults.items())]
        # A hazard that needs none of the ring's marks is a clash, and another detector's.
        if not faults or not all(clue.marked(ban.marks) for ban in bans):
            return
        every = _covering([*faults], bans)
        whole = []
        cases = _weight(every) + len(sound)
        if len(sound) <= _MOST_LEFT and cases <= MOST_CASES:
            facts = clue.drawing(state, picture, shared(sound)) if sound else []
            whole = [Finding(facts, partial(self._argue_left, clue, picture, every), Load(cases=cases))]
        told = _weight(every) + (1 if len(sound) > 1 else 0)
        if whole and (told <= _MOST_TOLD or not sound):
            yield from whole
        else:
            yield from [*self._by_cell(state, clue, picture, shared(sound), bans)] or whole

    def _by_cell(self, state: State, clue: RingClue, picture: str, agreed: str, bans: list[_Ban]) -> Iterator[Finding]:
        for place, sign in enumerate(agreed):
            against = [way for way in clue.fits(picture) if way[place] != sign]
            if sign == picture[place] or not 0 < len(against) <= MOST_CASES:
                continue
            chosen = _covering(against, bans)
            weight = _weight(chosen)
            if weight <= MOST_CASES:
                facts = clue.drawing(state, picture, clue.keeping(agreed, [place]))
                argue = partial(self._argue_against, clue, picture, place, against, chosen)
                yield Finding(facts, argue, Load(cases=max(len(against), weight) + 1))

    def _told(
        self, state: State, clue: RingClue, bans: Sequence[_Ban], given: int | None = None
    ) -> tuple[dict[Words, Words | None], Grounds]:
        """Each fault, with the marks that lead to it besides the `given` one. Bans that end alike are told as one."""
        alike: dict[Words, list[Words | None]] = {}
        grounds = []
        for ban in bans:
            supposed = _supposing(clue, ban.marks)
            outcome, unsaid = ban.hazard.outcome(state, supposed), ban.hazard.bystanders_with(state, supposed)
            said = [place for place, test in clue.open_tests.items() if place != given and test.variable not in unsaid]
            alike.setdefault(outcome.words, []).append(clue.marks(clue.keeping(ban.marks, said), CASE))
            grounds.append(outcome.grounds)
        told: dict[Words, Words | None] = {
            words: Series(dict.fromkeys(marks), "or") if all(marks) else None for words, marks in alike.items()
        }
        return told, Grounds.of(grounds)

    def _argue_left(self, clue: RingClue, picture: str, bans: list[_Ban], state: State, _: Sequence[Fact]) -> Argument:
        def left_in(picture: str) -> list[str]:
            return [way for way in clue.fits(picture) if not any(agrees(way, ban.marks) for ban in bans)]

        left = left_in(picture)
        grounds = clue.citing(state, clue.fewest(picture, lambda fewer: left_in(fewer) == left))
        told, why = self._told(state, clue, bans)
        reasons: list[Words] = [Phrase("with", marks, ",", Would(words)) for words, marks in told.items()]
        ending = (
            Clause(clue.name, "can", "only", clue.lying(left)) if left else Clause(clue.name, "have", "no other way")
        )
        reasons.append(Phrase("so" if left else None, ending))
        link = "that means" if len(left) == 1 else in_every_case(len(left))
        return clue.argument(state, grounds + why, reasons, link, is_one_stroke=True, cases=_weight(bans) + len(left))

    def _argue_against(
        self,
        clue: RingClue,
        picture: str,
        place: int,
        against: list[str],
        bans: list[_Ban],
        state: State,
        _: Sequence[Fact],
    ) -> Argument:
        sign = against[0][place]
        fewer = clue.fewest(picture, lambda each: [way for way in clue.fits(each) if way[place] == sign] == against)
        told, why = self._told(state, clue, bans, place)
        reasons: list[Words] = []
        for words, marks in told.items():
            lead = Phrase("or it would need") if reasons else Phrase(clue.name, "would need")
            reasons.append(Phrase(Phrase(lead, marks, ", and then") if marks else None, Would(words)))
        reasons[0] = Phrase("if", clue.at([place], CASE), "were", clue.word(sign == FILLED), ",", reasons[0])
        return clue.argument(state, clue.citing(state, fewer) + why, reasons, cases=len(against))
