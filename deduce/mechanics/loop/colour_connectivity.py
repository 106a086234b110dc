"""Each side of the loop is one piece, so the only passage between two parts of a side is on that side too."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from deduce.board.edges import EMPTY, LINE, OUTSIDE
from deduce.board.graphs import cut_nodes, rim
from deduce.engine.argument import Account, Argument, Grounds
from deduce.engine.facts import Fact, has, variable_of
from deduce.engine.load import Load
from deduce.engine.state import OPEN, State
from deduce.engine.technique import Finding
from deduce.engine.words import BLOCKER, Clause, Phrase, Place, Words
from deduce.mechanics.loop.closing import OnWholeLoop
from deduce.mechanics.loop.rings import Lettering, lettered_faces
from deduce.mechanics.loop.sides import Clusters, Sides, face_place
from deduce.reasoning.citing import settled


class _Passage(NamedTuple):
    """A cluster of faces that is the only way between two `parted` faces of one side."""

    faces: list[int]
    parted: tuple[int, int]
    # The open edges between it and that side, each with the face beyond.
    openings: dict[int, int]


class ColourConnectivity(OnWholeLoop):
    def find(self, state: State, unit: int) -> Iterator[Finding]:
        sides = Sides(self._links, state.placed)
        if sides.is_consistent():
            for passage in self._passages(state.placed, sides):
                load = Load(length=min(len(sides.spread(face, passage.faces)) for face in passage.parted))
                yield Finding([has(edge, EMPTY) for edge in passage.openings], partial(self._argue, passage), load)

    def _passages(self, values: Sequence[int], sides: Sides) -> Iterator[_Passage]:
        clusters, round_face = Clusters(self._links, values), self._links.round_face
        exits = [
            {edge: beyond for face in faces for edge, beyond in round_face[face] if values[edge] == OPEN}
            for faces in clusters.faces
        ]
        neighbours = [[clusters.index[beyond] for beyond in found.values()] for found in exits]
        for side in sides.sides():
            own = list(dict.fromkeys(clusters.index[face] for face in side))
            if len(own) < 2:
                continue
            opposite = {clusters.index[face] for face in sides.groups[sides.leader[side[0]]]}.difference(own)
            for neck, parted in cut_nodes(neighbours, own, opposite).items():
                if openings := {edge: face for edge, face in exits[neck].items() if clusters.index[face] in own}:
                    yield _Passage(clusters.faces[neck], (side[0], clusters.faces[parted][0]), openings)

    def _argue(self, passage: _Passage, state: State, wanted: Sequence[Fact]) -> Argument:
        links, values = self._links, state.placed
        sides = Sides(links, values)
        # The smaller part is the easier to see round. Name two faces that are near each other, one in it and one not.
        area = min((sides.spread(face, passage.faces) for face in passage.parted), key=len)
        outer = next(face for face in sides.spread(area[0]) if sides.are_alike(face, area[0]) and face not in area)
        inner = next(face for face in sides.spread(outer) if sides.are_alike(face, outer) and face in area)

        edges = [edge for face in passage.faces for edge, _ in links.round_face[face] if values[edge] == EMPTY]
        coloured = [outer, *(passage.openings[variable_of(fact)] for fact in wanted)]
        for edge in rim(links.round_face, area):
            beyond = next(face for face in links.faces[edge] if face not in area)
            if values[edge] == LINE:
                edges.append(edge)
            elif beyond not in passage.faces:
                coloured.append(beyond)
        edges_to_colour = [edge for face in coloured for edge in sides.walk(inner, face)]

        entrance = next(face for face in links.faces[variable_of(wanted[0])] if face in passage.faces)
        lettering = Lettering(links, values, edges_to_colour, [inner, outer])
        own = lettering.letters[inner]
        other = "B" if own == "A" else "A"
        # The passage's own side is what is to be shown, so it has a letter to itself.
        way = lettered_faces(links, passage.faces, "N")
        through: Words = Phrase(way, "(the outside)") if OUTSIDE in passage.faces else way
        unknown = [face for face in area if face not in lettering.letters]
        room = Phrase(", with the patch marked", lettered_faces(links, unknown, "P"), ",") if unknown else None
        others = f" and {other}s" if other in lettering.letters.values() else ""
        walls = Place(f"{links.nouns.line}s{others}", BLOCKER, variables=tuple(edges), is_plural=True)
        reasons = [
            lettering.key(),
            Phrase("each side is one piece, so", lettering.face(inner), "must join", lettering.face(outer)),
            Clause(walls, "shut", "it in", room, "except at", through),
        ]

        def account(shown: Sequence[Fact]) -> Account:
            result = Phrase(Clause("N", "be", f"{own} too"), ", and", links.stating(shown))
            return Account(face_place(links, entrance), reasons, result)

        return Argument(Grounds(settled(state, [*edges, *edges_to_colour]), rules=[self._course.rule]), account)
