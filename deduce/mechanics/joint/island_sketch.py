"""What supposed bridges do at a glance: they may leave an island too little room, or cut off a group."""

from collections.abc import Mapping, Sequence
from functools import partial

from deduce.board.bridges import LEAST, MOST
from deduce.board.edges import EMPTY
from deduce.board.graphs import components, rim
from deduce.engine import english
from deduce.engine.argument import Grounds
from deduce.engine.english import MOST_CASES
from deduce.engine.state import State
from deduce.engine.words import BLOCKER, CLUE, PATTERN, Clause, Phrase, Series, Words
from deduce.mechanics.islands.crossing import routes_place
from deduce.mechanics.islands.mechanic import Islands
from deduce.mechanics.islands.room import Room, rooms_at, why_no_more
from deduce.mechanics.network.mechanic import ConnectedNetwork
from deduce.reasoning.cases import Fault, Outcome
from deduce.reasoning.citing import marked


class Sketch:
    """The routes that a supposition leaves with less room. `cause` is what a sentence calls the supposed bridges.

    The sketches of one step share the `letters` of the groups that they cut off.
    """

    def __init__(
        self,
        islands: Islands,
        network: ConnectedNetwork,
        state: State,
        cause: Words,
        letters: dict[frozenset[int], str],
    ) -> None:
        self._islands = islands
        self._bridges = islands.bridges
        self._network = network
        self._state = state
        self._cause = cause
        self._letters = letters
        self._narrowed: dict[int, Room] = {}

    def shut_across(self, route: int) -> None:
        for other in self._bridges.crossing[route]:
            self._narrow(Room(other, 0, crossed_by=route))

    def finish(self, island: int, totals: Mapping[int, int]) -> None:
        """The island's routes get these totals. A new bridge also leaves the island that it reaches less to spare."""
        candidates = self._state.candidates
        self._narrowed.update({route: Room(route, total) for route, total in totals.items()})
        for route, total in totals.items():
            if added := total - LEAST[candidates[route]]:
                self.shut_across(route)
                neighbour = self._bridges.across(route, island)
                spare = self._islands.need(self._state, neighbour) - added
                for other in self._bridges.edges_at(neighbour):
                    if other not in totals:
                        self._narrow(Room(other, LEAST[candidates[other]] + spare, neighbour))

    def _room(self, route: int) -> Room:
        return self._narrowed.get(route) or Room(route, MOST[self._state.candidates[route]])

    def _narrow(self, room: Room) -> None:
        if room.most < self._room(room.route).most:
            self._narrowed[room.route] = room

    def _rooms_at(self, island: int) -> list[Room]:
        before = rooms_at(self._islands, self._state, island)
        return [min(room, self._room(room.route), key=lambda room: room.most) for room in before]

    def fault(self) -> Fault | None:
        bridges = self._bridges
        for island in dict.fromkeys(end for route in self._narrowed for end in bridges.ends[route]):
            rooms = self._rooms_at(island)
            if sum(room.most for room in rooms) < self._islands.numbers.get(island, 0):
                return partial(self._starved, island, rooms)
        if shut := [room.route for room in self._narrowed.values() if not room.most]:
            values = self._state.placed.copy()
            for route in shut:
                values[route] = EMPTY
            if len(pieces := components(bridges.around, values, (EMPTY,))) > 1:
                return partial(self._cut_off, min(pieces, key=len))
        return None

    def _starved(self, island: int, rooms: Sequence[Room]) -> Outcome:
        count, limits = self._islands.counts[island], why_no_more(self._islands, self._state, rooms)
        harm = count.too_few(marked(limits.premises, BLOCKER), sum(room.most for room in rooms))
        usable = [room for room in rooms if room.most]
        if len(usable) > 1:
            far_ends = (self._bridges.point(self._bridges.across(room.route, island), PATTERN) for room in usable)
            parts = (Phrase(english.count(room.most), "to", end) for room, end in zip(usable, far_ends, strict=True))
            harm = Phrase(harm, "(", Series(parts), ")")
        return Outcome(self._with_causes(rooms, harm), count.grounds + limits)

    def _cut_off(self, piece: Sequence[int]) -> Outcome:
        rooms = [self._room(route) for route in rim(self._bridges.around, piece)]
        limits = why_no_more(self._islands, self._state, rooms)
        cut_off = marked(limits.premises, BLOCKER, "cut off")
        # The first letters are kept for the cases.
        letter = self._letters.setdefault(frozenset(piece), english.letters(MOST_CASES + len(self._letters)).upper())
        harm = Clause(self._bridges.lettered_group(piece, PATTERN, letter), "be", cut_off, "from the rest")
        return Outcome(self._with_causes(rooms, harm), limits + Grounds(rules=[self._network.rule]))

    def _with_causes(self, rooms: Sequence[Room], harm: Words) -> Words:
        """The harm, after what the supposed bridges do to bring it about."""
        bridges, effects = self._bridges, []
        if crossed := [room.route for room in rooms if room.crossed_by is not None]:
            effects.append(Clause(self._cause, "cross", routes_place(bridges, crossed, PATTERN)))
        narrowed = [room for room in rooms if room.neighbour is not None and room is self._narrowed.get(room.route)]
        if used := dict.fromkeys(room.neighbour for room in narrowed if room.neighbour is not None):
            neighbours = Series(bridges.node(island, CLUE) for island in used)
            is_all = all(room.most == LEAST[self._state.candidates[room.route]] for room in narrowed)
            effects.append(Clause(self._cause, "fill" if is_all else "take room from", neighbours))
        return Phrase(Series(effects), ", and", harm) if effects else harm
