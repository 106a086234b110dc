"""The parts of a book: a genre each, with its rules, an example and its puzzles."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

from deduce.drawing.svg.scene import Scene
from deduce.output.book.entries import Drawing, Entry, drawing, look_of
from deduce.output.book.paper import Paper, height_of
from deduce.output.framing import credit_for, notes_on
from deduce.teach.examples import solved_example

_HUES_TO_A_LINE = 5


class Example(NamedTuple):
    question: Drawing
    answer: Drawing
    notes: list[str]


class Card(NamedTuple):
    """A puzzle with its number, and the words above and below its grid."""

    number: int
    entry: Entry
    own_rules: str
    is_hatched: bool

    @property
    def byline(self) -> str:
        puzzle = self.entry.puzzle
        return ", ".join(filter(None, [puzzle.title, puzzle.author and f"by {puzzle.author}"]))

    def words_height(self, width: float, size: float) -> float:
        """With the line that has its number."""
        return 2.2 * size + height_of(self.byline, width, size) + height_of(self.own_rules, width, size)


class Part(NamedTuple):
    name: str
    credit: str
    rules: list[str]
    example: Example | None
    cards: list[Card]
    # Those that need hatching, and a key to it.
    hues: list[str]

    def words_height(self, paper: Paper) -> float:
        """Of its heading, credit and rules, and its example's caption."""
        notes = self.example.notes if self.example else []
        return (
            height_of(self.name, paper.across / 1.1, 2 * paper.text)
            + height_of(self.credit, paper.across, paper.small)
            + height_of(" ".join(self.rules), paper.across, paper.text)
            + height_of(" ".join(["An example, and its answer.", *notes]), paper.across, paper.small)
            + ceil(len(self.hues) / _HUES_TO_A_LINE) * 2.5 * paper.text
            + 3 * paper.text
        )


def _genre(entry: Entry) -> tuple[str, ...]:
    """Two rule sets may share a name."""
    return (entry.rules.name.casefold(), entry.rules.id, *entry.rules.rules)


def _example(entries: Sequence[Entry]) -> Example | None:
    """Never one of the book's own puzzles, which it would spoil."""
    solved = solved_example(entries[0].rules)
    if not solved or look_of(solved.game) in {entry.look for entry in entries}:
        return None
    scene = Scene(solved.game)
    question = drawing(scene, scene.plain(), "An example")
    return Example(question, drawing(scene, scene.finished(solved.solution), "Its answer"), notes_on(solved.game))


def _hues(entries: Sequence[Entry], example: Example | None) -> list[str]:
    """A single colour can't be mistaken."""
    pictures = [picture for each in (*entries, example) if each for picture in (each.question, each.answer)]
    hues = {hue for picture in pictures for hue in picture.hues}
    return sorted(hues) if len(hues) > 1 else []


def parts_of(entries: Iterable[Entry]) -> Iterator[Part]:
    """By genre, and then by effort."""
    first = 1
    for _, group in groupby(sorted(entries, key=lambda entry: (_genre(entry), entry.rating.effort)), _genre):
        chosen = [*group]
        rules, example = chosen[0].rules, _example(chosen)
        # What holds for every puzzle and for the example is said once.
        each = [entry.notes for entry in chosen] + ([example.notes] if example else [])
        shared = (note for note in each[0] if all(note in notes for notes in each))
        common = [note for note in shared if not note.startswith("In this puzzle")]
        own = [[note for note in notes if note not in common] for notes in each]
        hues = _hues(chosen, example)
        cards = [Card(first + index, entry, " ".join(own[index]), bool(hues)) for index, entry in enumerate(chosen)]
        example = example and example._replace(notes=own[-1])
        yield Part(rules.name, credit_for(rules), [*rules.rules, *common], example, cards, hues)
        first += len(cards)
