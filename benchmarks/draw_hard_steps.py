"""Draws steps priced 4 or more at random, and prints each with its chapter, for a reader who has not seen the code.

.venv/bin/python benchmarks/draw_hard_steps.py SEED COUNT COLLECTION ... > steps.txt

The genres take turns. Each turn is a random puzzle of that genre with such a step, and a random such step of it.
"""

import random
import sys
from collections.abc import Iterator, Sequence
from itertools import islice

import deduce
from deduce.drawing.sheet import Sheet
from deduce.explain.slicing import Entry
from deduce.output.framing import heading
from deduce.output.page import Page
from deduce.output.terminal import print_section
from deduce.solving.solve import Options, Solve

HARD = 4.0
_OPTIONS = Options(timeout=60)


def _drawn_from(puzzles: list[deduce.Puzzle], rng: random.Random) -> Iterator[tuple[Solve, Entry]]:
    for puzzle in rng.sample(puzzles, len(puzzles)):
        solve = Solve(puzzle, _OPTIONS)
        if hard := [entry for entry in solve.explanation.shown if entry.step.rung.difficulty >= HARD]:
            yield solve, rng.choice(hard)


def drawn(puzzles: Sequence[deduce.Puzzle], rng: random.Random) -> Iterator[tuple[Solve, Entry]]:
    genres = sorted({puzzle.genre for puzzle in puzzles})
    turns = [_drawn_from([puzzle for puzzle in puzzles if puzzle.genre == genre], rng) for genre in genres]
    while turns:
        turn = turns.pop(0)
        if found := next(turn, None):
            turns.append(turn)
            yield found


def show(number: int, solve: Solve, entry: Entry) -> None:
    page, sheet, words = Page(), Sheet(solve.game), heading(solve.game)
    print(f"\n======== {number}. {solve.game.puzzle.id}, step {entry.number} ({entry.step.rung.id}) ========")
    page.paragraph(f"{words.genre} {words.rules} {words.notation}")
    for chapter in solve.chapters():
        if entry not in chapter.entries:
            sheet.write([fact for earlier in chapter.entries for fact in earlier.needed])
            continue
        page.blank()
        page.paragraph(chapter.heading)
        for section in chapter.sections:
            if entry in section.told and len(chapter.sections) > 1:
                page.paragraph(">>> The step to check:")
            print_section(page, sheet, section)
        return


if __name__ == "__main__":
    seed, count, *collections = sys.argv[1:]
    every = [puzzle for collection in collections for puzzle in deduce.load_all(collection)]
    for index, (solved, step) in enumerate(islice(drawn(every, random.Random(int(seed))), int(count)), 1):
        show(index, solved, step)
