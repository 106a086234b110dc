"""A ring is the edges that a round walk from face to face passes over. The loop crosses it an even number of times."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from string import ascii_uppercase

from deduce.board.edges import LINE, OUTSIDE, PlaneEdges
from deduce.board.links import Links
from deduce.engine.state import OPEN
from deduce.engine.words import PATTERN, Phrase, Place, Series, Words
from deduce.mechanics.loop.sides import Relation, Sides, face_place


def enclosed(links: PlaneEdges, ring: Iterable[int]) -> list[int]:
    """The nodes on the smaller side of a ring."""
    crossed = set(ring)
    found, is_beyond = [0], {0: False}
    for node in found:
        for edge, other in links.around[node]:
            if other not in is_beyond:
                is_beyond[other] = is_beyond[node] != (edge in crossed)
                found.append(other)
    beyond = [node for node in found if is_beyond[node]]
    return sorted(beyond if 2 * len(beyond) <= len(found) else set(found).difference(beyond))


def area_within(links: Links, ring: Sequence[int]) -> Place:
    return Place("area A", PATTERN, tuple(enclosed(links, ring)), tuple(ring), letter="A")


def lettered_faces(links: PlaneEdges, faces: Iterable[int], letter: str) -> Place:
    """A face that is a corner between cells is lettered in the cell to its upper left."""
    cells = tuple(cell for face in faces for cell in links.cells_round([face])[:1])
    return Place(letter, PATTERN, cells, letter=letter)


class Lettering:
    """Letters for the faces in an argument: A and B for the two sides of the loop.

    It goes by some settled `edges`, and `relations` that clues give. Faces that those do not tie to A get C and D.
    """

    def __init__(
        self,
        links: PlaneEdges,
        values: Sequence[int],
        edges: Sequence[int],
        named: Sequence[int] = (),
        relations: Sequence[Relation] = (),
    ) -> None:
        self._links = links
        self._edges = tuple(edges)
        self._crosses_line = any(values[edge] == LINE for edge in edges)
        cited = [OPEN] * len(values)
        for edge in edges:
            cited[edge] = values[edge]
        sides = Sides(links, cited)
        faces = [*named, *(face for edge in edges for face in links.faces[edge])]
        for relation in relations:
            sides.relate(*relation)
            faces += [relation.one, relation.other]
        # The first face of each group has the first letter of its pair.
        firsts: list[int] = []
        self.letters: dict[int, str] = {}
        for face in sorted(faces, key=lambda face: face != OUTSIDE):
            first = next((first for first in firsts if sides.are_related(first, face)), face)
            if first not in firsts:
                firsts.append(first)
            letter = 2 * firsts.index(first)
            self.letters[face] = ascii_uppercase[letter if sides.are_alike(first, face) else letter + 1]
        self._pairs = len(firsts)

    def marked(self, letter: str) -> Place:
        return lettered_faces(self._links, (face for face, own in self.letters.items() if own == letter), letter)

    def face(self, face: int) -> Place:
        """With its letter in brackets."""
        return replace(face_place(self._links, face), aside=self.letters[face])

    def key(self) -> Words:
        """A sentence that says what the letters mean. It has only those that are used."""
        loop, used = self._links.nouns.loop, set(self.letters.values())
        a, b, *others = map(self.marked, ascii_uppercase[: 2 * self._pairs])
        if OUTSIDE in self.letters:
            meaning = Phrase(a, f"is outside the {loop}", Phrase("and", b, "inside") if "B" in used else None)
        elif "B" in used:
            meaning = Phrase(a, "and", b, f"mark the {loop}'s two sides")
        else:
            meaning = Phrase(a, f"marks one side of the {loop}")
        asides = [
            Phrase(one, "and", other, "are opposites") if other.letter in used else Phrase(one, "may be either side")
            for one, other in zip(others[::2], others[1::2], strict=True)
        ]
        if asides:
            meaning = Phrase(meaning, "(", Series(asides), ")")
        corners = "; each stands for its cell's lower right corner" if isinstance(self._links, Links) else None
        return Phrase(meaning, self._carrying(), corners)

    def _carrying(self) -> Words | None:
        """How the letters get from face to face."""
        if not self._edges:
            return None
        rule = "the letter carries across each x"
        if self._crosses_line:
            rule = f"an x keeps the letter, a {self._links.nouns.line} changes it"
        return Phrase(":", Place(rule, PATTERN, variables=self._edges))
