"""The techniques that only add up one number's arms."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.edges import EMPTY, LINE
from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS
from deduce.engine.english import count, counted, listing, plural, sentence
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.legacy import OldArgument, OldWords
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.mechanics.runs.mechanic import OnNumbers
from deduce.mechanics.runs.number import SIDE_NAMES, Number, arms_phrase, room_phrase


class Fulfilled(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number = self._numbers[unit]
        drawn = number.drawn_arms(state.placed)
        if sum(drawn) == number.value and (tips := number.open_tips(state.placed, drawn)):
            yield Finding([has(edge, EMPTY) for _, edge in tips], partial(self._argue, number, drawn, tips))

    def _argue(
        self, number: Number, drawn: Sequence[int], tips: Sequence[tuple[int, int]], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        links = self._links

        def words(shown: Sequence[Fact]) -> OldWords:
            ways = [way for way, edge in tips if has(edge, EMPTY) in shown]
            results = []
            if unused := [DIRECTION_NAMES[way] for way in ways if not drawn[way]]:
                results.append(f"no {links.nouns.line} ~goes {listing(unused, 'or')} from it")
            if ends := [number.tip_name(way, drawn[way]) for way in ways if drawn[way]]:
                results.append(f"its {plural(len(ends), 'arm ~stops', 'arms ~stop')} at {listing(ends)}")
            result = ", and ".join(results)
            arms = f", with {arms_phrase(drawn)}" if number.value else ""
            return OldWords(
                sentence(f"{number.name} ~is complete{arms}, so {result}"),
                short=sentence(f"{number.name} ~is complete, so {result}"),
            )

        return OldArgument(words, number.cite_drawn(state), (number.clue,))


class Overshoot(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number = self._numbers[unit]
        drawn = number.drawn_arms(state.placed)
        spare = number.value - sum(drawn)
        if spare > 0:
            for way, edge in number.open_tips(state.placed, drawn):
                beyond = number.near[way][drawn[way] + 1 :][:spare]
                if len(beyond) == spare and all(state.placed[other] == LINE for other in beyond):
                    yield Finding([has(edge, EMPTY)], partial(self._argue, number, way, drawn[way], beyond))

    def _argue(
        self, number: Number, way: int, length: int, beyond: Sequence[int], state: State, _: Sequence[Fact]
    ) -> OldArgument:
        nouns = self._links.nouns
        # The run beyond may be longer than the part that is cited.
        further = number.rays[way][length + 1 + len(beyond) :][:1]
        total = f"{'at least ' if further and state.placed[further[0]] == LINE else ''}{count(number.value + 1)}"

        def words(_: Sequence[Fact]) -> OldWords:
            start, whom = (number.tip_name(way, length), number.name) if length else (number.name, "it")
            bridge = f"a {nouns.line} {DIRECTION_NAMES[way]} from {start}"
            joins = f"join the {plural(len(beyond), 'one', 'ones')} beyond and give {whom} {total}"
            return OldWords(sentence(f"{bridge} would {joins}, so that {nouns.gap} ~is empty"))

        return OldArgument(words, [*number.cite_drawn(state), *(has(edge, LINE) for edge in beyond)], (number.clue,))


class ForcedReach(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number, placed = self._numbers[unit], state.placed
        rooms = number.rooms(placed)
        spare = sum(rooms) - number.value
        if spare < max(rooms):
            needed = (ray[: room - spare] for ray, room in zip(number.near, rooms, strict=True) if room > spare)
            if lines := [has(edge, LINE) for arm in needed for edge in arm if placed[edge] == OPEN]:
                yield Finding(lines, partial(self._argue, number, rooms))

    def _argue(self, number: Number, rooms: Sequence[int], state: State, wanted: Sequence[Fact]) -> OldArgument:
        spare = sum(rooms) - number.value
        ways = [way for way in DIRECTIONS if any(variable_of(fact) in number.near[way] for fact in wanted)]
        # One arm's own room has no bearing on how far it must run.
        limited = DIRECTIONS if len(ways) > 1 else [way for way in DIRECTIONS if way not in ways]

        def words(_: Sequence[Fact]) -> OldWords:
            runs = listing(
                number.running(way, rooms[way] - spare, exactly=not spare and rooms[way] > 1) for way in ways
            )
            if len(ways) > 1 and not spare:
                room = f"~has room for just {counted(number.value, self._links.nouns.line)}"
                return OldWords(sentence(f"{number.name} {room}, so it ~takes them all: {arms_phrase(rooms)}"))
            if len(ways) > 1:
                needs = arms_phrase((room - spare) * (way in ways) for way, room in enumerate(rooms))
                room = f"~has room for {arms_phrase(rooms)}, with only {count(spare)} to spare"
                return OldWords(sentence(f"{number.name} {room}, so it ~runs at least {needs}"))
            if not any(rooms[way] for way in limited):
                return OldWords(sentence(f"{number.name} ~has no other way to go, so it {runs}"))
            room = room_phrase([(rooms[way], SIDE_NAMES[way]) for way in limited if number.rays[way]])
            return OldWords(sentence(f"{number.name} {room}, so it {runs}"))

        tips = [number.tips[way][rooms[way] - spare] for way in ways]
        return OldArgument(words, number.cite_room(state, limited), (number.clue,), nodes=tips)
