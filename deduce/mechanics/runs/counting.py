"""The techniques that only add up one number's arms."""

from collections.abc import Iterator, Sequence
from functools import partial

from deduce.board.grid import DIRECTION_NAMES, DIRECTIONS
from deduce.board.links import EMPTY, LINE
from deduce.core.facts import Fact, has, variable_of
from deduce.core.state import OPEN, State
from deduce.core.technique import Argument, Finding, Words
from deduce.core.voice import count, counted, listing, plural, sentence
from deduce.mechanics.runs.mechanic import OnNumbers
from deduce.mechanics.runs.number import SIDE_NAMES, Number, arms_phrase


def _open_tips(number: Number, state: State, drawn: Sequence[int]) -> list[tuple[int, int]]:
    """Each direction in which the arm could still grow, with the edge at its tip."""
    return [
        (way, ray[drawn[way]])
        for way, ray in enumerate(number.near)
        if drawn[way] < len(ray) and state.placed[ray[drawn[way]]] == OPEN
    ]


class Fulfilled(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number = self._numbers[unit]
        drawn = number.drawn_arms(state.placed)
        if sum(drawn) == number.value and (tips := _open_tips(number, state, drawn)):
            yield Finding([has(edge, EMPTY) for _, edge in tips], partial(self._argue, number, drawn, tips))

    def _argue(
        self, number: Number, drawn: Sequence[int], tips: Sequence[tuple[int, int]], state: State, _: Sequence[Fact]
    ) -> Argument:
        links = self._links

        def words(shown: Sequence[Fact]) -> Words:
            ways = [way for way, edge in tips if has(edge, EMPTY) in shown]
            results = []
            if unused := [DIRECTION_NAMES[way] for way in ways if not drawn[way]]:
                results.append(f"no {links.nouns.line} ~goes {listing(unused, 'or')} from it")
            if ends := [number.tip_name(way, drawn[way]) for way in ways if drawn[way]]:
                results.append(f"its {plural(len(ends), 'arm ~stops', 'arms ~stop')} at {listing(ends)}")
            result = ", and ".join(results)
            arms = f", with {arms_phrase(drawn)}" if number.value else ""
            return Words(
                sentence(f"{number.name} ~is complete{arms}, so {result}"),
                short=sentence(f"{number.name} ~is complete, so {result}"),
            )

        return Argument(words, number.cite_drawn(state), (number.clue,))


class Overshoot(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number = self._numbers[unit]
        drawn = number.drawn_arms(state.placed)
        spare = number.value - sum(drawn)
        if spare > 0:
            for way, edge in _open_tips(number, state, drawn):
                beyond = number.near[way][drawn[way] + 1 :][:spare]
                if len(beyond) == spare and all(state.placed[other] == LINE for other in beyond):
                    yield Finding([has(edge, EMPTY)], partial(self._argue, number, way, drawn[way], beyond))

    def _argue(
        self, number: Number, way: int, length: int, beyond: Sequence[int], state: State, _: Sequence[Fact]
    ) -> Argument:
        nouns = self._links.nouns
        # The run beyond may be longer than the part that is cited.
        further = number.rays[way][length + 1 + len(beyond) :][:1]
        total = f"{'at least ' if further and state.placed[further[0]] == LINE else ''}{count(number.value + 1)}"

        def words(_: Sequence[Fact]) -> Words:
            start, whom = (number.tip_name(way, length), number.name) if length else (number.name, "it")
            return Words(
                sentence(
                    f"a {nouns.line} {DIRECTION_NAMES[way]} from {start} would join the {plural(len(beyond), 'one')} "
                    f"beyond and give {whom} {total}, so that {nouns.gap} ~is empty"
                )
            )

        return Argument(words, [*number.cite_drawn(state), *(has(edge, LINE) for edge in beyond)], (number.clue,))


class ForcedReach(OnNumbers):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        number, placed = self._numbers[unit], state.placed
        rooms = number.rooms(placed)
        slack = sum(rooms) - number.value
        if slack == 0:
            edges = [edge for ray, room in zip(number.near, rooms, strict=True) for edge in ray[:room]]
            lines = [has(edge, LINE) for edge in edges if placed[edge] == OPEN]
            if len({way for way, ray in enumerate(number.near) for fact in lines if variable_of(fact) in ray}) > 1:
                yield Finding(lines, partial(self._argue_every_arm, number, rooms))
                return
        for way in DIRECTIONS:
            if rooms[way] > slack:
                need = rooms[way] - slack
                if lines := [has(edge, LINE) for edge in number.near[way][:need] if placed[edge] == OPEN]:
                    yield Finding(lines, partial(self._argue_one_arm, number, rooms, way, need))

    def _argue_every_arm(self, number: Number, rooms: Sequence[int], state: State, _: Sequence[Fact]) -> Argument:
        def words(_: Sequence[Fact]) -> Words:
            room = f"{number.name} ~has room for just {counted(number.value, self._links.nouns.line)}"
            return Words(sentence(f"{room}, so it ~takes them all: {arms_phrase(rooms)}"))

        return Argument(words, number.cite_room(state), (number.clue,))

    def _argue_one_arm(
        self, number: Number, rooms: Sequence[int], way: int, need: int, state: State, _: Sequence[Fact]
    ) -> Argument:
        others = [other for other in DIRECTIONS if other != way]

        def words(_: Sequence[Fact]) -> Words:
            run = f"{count(need)} {DIRECTION_NAMES[way]}, to {number.tip_name(way, need)}"
            if need == number.value:
                return Words(sentence(f"{number.name} ~has no other way to go, so it ~runs {run}"))
            room = listing(f"{count(rooms[other])} {SIDE_NAMES[other]}" for other in others if rooms[other])
            shut = [SIDE_NAMES[other] for other in others if number.rays[other] and not rooms[other]]
            room += f", with none {listing(shut, 'or')}" if shut else ""
            return Words(sentence(f"{number.name} ~can get at most {room}, so it ~must run {run}"))

        return Argument(words, number.cite_room(state, others), (number.clue,), nodes=[number.tips[way][need]])
