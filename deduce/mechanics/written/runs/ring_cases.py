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
from deduce.engine.words import CASE, Clause, Phrase, Words, Would
from deduce.mechanics.written.mechanic import WrittenRules
from deduce.mechanics.written.runs.clues import OnClues
from deduce.mechanics.written.runs.ring_faults import Hazard, hazards_round
from deduce.mechanics.written.runs.rings import RingClue
from deduce.reasoning.blocks.packing import FILLED
from deduce.reasoning.blocks.ring import shared
from deduce.reasoning.cases import in_every_case


class _Proof(NamedTuple):
    """Each fit that differs from the result, with what it runs into."""

    result: str
    faults: dict[str, Hazard]


class RingCases(OnClues[RingClue]):
    """Faults come from small rules and from dead ends; and if it `reads_rings`, from the clues nearby."""

    is_slow = True

    def __init__(self, rules: WrittenRules, reads_rings: bool = False) -> None:
        self._hazards = dict(hazards_round(rules, reads_rings))
        super().__init__([clue for clue, hazards in self._hazards.items() if hazards])
        self._watched = {
            clue: [*dict.fromkeys([*clue.watched, *(each for hazard in hazards for each in hazard.variables)])]
            for clue, hazards in self._hazards.items()
        }

    def units(self) -> Sequence[Sequence[int]]:
        return [self._watched[clue] for clue in self.clues]

    def _supposing(self, state: State, clue: RingClue, way: str) -> dict[int, int]:
        tests = clue.open_tests.items()
        return {t.variable: state.candidates[t.variable] & clue.mask(at, way[at] == FILLED) for at, t in tests}

    def look(self, state: State, clue: RingClue) -> Iterator[Finding]:
        picture = clue.picture(state.candidates)
        if len(ways := clue.fits(picture)) < 2 or not all(map(state.candidates.__getitem__, self._watched[clue])):
            return
        faults: dict[str, Hazard] = {}
        sound: list[str] = []
        for way in ways:
            supposed = self._supposing(state, clue, way)
            if hazard := next((each for each in self._hazards[clue] if each.is_met_with(state, supposed)), None):
                faults[way] = hazard
            else:
                sound.append(way)
                if shared(sound) == picture:
                    return
        # If all fail, those that differ from the first still settle something, and the clash follows from that.
        agreed = shared(sound or ways[:1])
        places = [place for place, sign in enumerate(agreed) if sign != picture[place]]
        groups = [places] if len(ways) <= MOST_CASES else [[place] for place in places]
        for group in groups:
            against = {way: faults[way] for way in ways if any(way[place] != agreed[place] for place in group)}
            if 0 < len(against) <= MOST_CASES:
                proof = _Proof(clue.keeping(agreed, group), against)
                load = Load(cases=len(ways) if len(ways) <= MOST_CASES else len(against) + 1)
                yield Finding(
                    clue.drawing(state, picture, proof.result), partial(self._argue, clue, picture, proof), load
                )

    def _argue(self, clue: RingClue, picture: str, proof: _Proof, state: State, wanted: Sequence[Fact]) -> Argument:
        ways, places = clue.fits(picture), clue.places_of(wanted)

        def differing(picture: str) -> list[str]:
            return [way for way in clue.fits(picture) if any(way[place] != proof.result[place] for place in places)]

        against, is_listed = differing(picture), len(ways) <= MOST_CASES
        fewer = clue.fewest(picture, lambda each: clue.fits(each) == ways if is_listed else differing(each) == against)
        grounds = [clue.citing(state, fewer)]
        alike: dict[Words, list[str]] = {}
        for way in against:
            tests = clue.open_tests.items()
            supposed = {test.variable: clue.mask(place, way[place] == FILLED) for place, test in tests}
            outcome = proof.faults[way].outcome(state, supposed)
            grounds.append(outcome.grounds)
            alike.setdefault(outcome.words, []).append(way)
        if is_listed:
            left = [way for way in ways if way not in against]
            reasons: list[Words] = [
                Clause(clue.name, "can't", clue.lying(group, CASE), ":", Would(words)) for words, group in alike.items()
            ]
            reasons.append(Clause(clue.name, "must", clue.lying(left)))
            link = in_every_case(len(left))
        else:
            reasons, link = self._supposing_otherwise(clue, places[0], proof, alike), "so"
        argument = clue.argument(state, Grounds.of(grounds), reasons, link)
        argument.cases = len(ways) if is_listed else len(against)
        return argument

    def _supposing_otherwise(
        self, clue: RingClue, place: int, proof: _Proof, alike: dict[Words, list[str]]
    ) -> list[Words]:
        supposed = Phrase("if", clue.at([place], CASE), "were", clue.word(proof.result[place] != FILLED), ",")
        first, *rest = (Phrase(clue.lying(group, CASE), ", and", Would(words)) for words, group in alike.items())
        others = [Phrase("or it would", case) for case in rest]
        return [Phrase(supposed, clue.name, "would", first), *others]
