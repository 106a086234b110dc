"""What Extensions' sentences claim, held against the position by code that shares nothing with the techniques."""

import re
from collections import Counter
from itertools import product

import pytest

import deduce

STEPS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
SIDES = {"above": ["up"], "on the right": ["right"], "below": ["down"], "on the left": ["left"]}
SIDES |= {"in its row": ["left", "right"], "in its column": ["up", "down"]}
COUNTS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
COUNT = f"(?:{'|'.join(COUNTS)})"
ARM = f"{COUNT} (?:up|right|down|left)"
SPLIT = f"{ARM}(?:(?:, | and ){ARM})*"
SPLITS = f"{SPLIT}(?:(?:, or |; or |; ){SPLIT})*"
NUMBER = r"[Tt]he \d+ at (r\d+c\d+)"
PUZZLES = [
    "loop-7x9",
    "loop-hard-2",
    "loop-what-if",
    "meyers-loop-3",
    "network-7x6",
    "network-hard-2",
    "meyers-network-3",
]


def cell(name):
    return tuple(map(int, name[1:].split("c")))


def splits_in(text):
    lengths = [re.findall(f"({COUNT}) (\\w+)", split) for split in re.findall(SPLIT, text)]
    return [dict.fromkeys(STEPS, 0) | {way: COUNTS.index(length) for length, way in arms} for arms in lengths]


class Board:
    def __init__(self, puzzle):
        rows = [row.split() for row in puzzle["grid"].strip().splitlines()]
        self.tokens = {(r, c): token for r, row in enumerate(rows, 1) for c, token in enumerate(row, 1)}
        self.is_loop = puzzle["genre"] == "extensions-loop"
        self.marks = {}

    def ray(self, start, way):
        (row, column), (down, right) = start, STEPS[way]
        while (row + down, column + right) in self.tokens:
            yield frozenset([(row, column), (row + down, column + right)])
            row, column = row + down, column + right

    def ends(self, start, way):
        """Every length that the marks allow one arm."""
        marks = [*(self.marks.get(gap) for gap in self.ray(start, way)), 0]
        return [length for length in range(marks.index(0) + 1) if marks[length] != 1]

    def splits(self, start):
        for arms in product(*(self.ends(start, way) for way in STEPS)):
            if sum(arms) == int(self.tokens[start]) and (arms.count(0) == 2 or not self.is_loop):
                yield dict(zip(STEPS, arms, strict=True))

    def count_with(self, other, start, split):
        marks = self.marks | {gap: 1 for way in STEPS for gap in list(self.ray(start, way))[: split[way]]}
        return sum([*(marks.get(gap) == 1 for gap in self.ray(other, way)), False].index(False) for way in STEPS)


def claims(board, text):
    """The kind of each claim that the sentence makes, and whether it is true."""
    if not (subject := re.search(NUMBER, text)):
        return
    start = cell(subject[1])
    splits = list(board.splits(start))
    if (found := re.search(f"can only go ({SPLITS})", text)) and "can't" not in text:
        yield "only", sorted(map(str, splits_in(found[1]))) == sorted(map(str, splits))
    if found := re.match(f"{NUMBER} can't go (\\w+): [^.]*\\. (?:That leaves|So .* can only go) ({SPLITS})", text):
        left = [split for split in splits if not split[found[2]]]
        yield "left", sorted(map(str, splits_in(found[3]))) == sorted(map(str, left))
    if found := re.match(f"Without going (\\w+), {NUMBER} would have to go ({SPLITS})", text):
        others = [split for split in splits if not split[found[1]]]
        yield "without", sorted(map(str, splits_in(found[3]))) == sorted(map(str, others))
    if found := re.search(f"can't go (\\w+): that would make {NUMBER} count ({COUNT})( or more|, and more)?", text):
        counts = [board.count_with(cell(found[2]), start, split) for split in splits if split[found[1]]]
        told = COUNTS.index(found[3])
        yield "count", min(counts) >= told and (bool(found[4]) or max(counts) == told)
    if "can get" in text:
        yield from limits(board, start, splits, text)


def limits(board, start, splits, text):
    bare = re.sub(r"\([^)]*\)", "(why)", text.split(" can get ")[1])
    for most, side, why in re.findall(f"({COUNT}) ({'|'.join(SIDES)})( \\(why\\))?", bare):
        beyond = [split for split in splits if sum(split[way] for way in SIDES[side]) > COUNTS.index(most)]
        if not why:
            yield "room", not beyond
        elif found := re.search(f"{side} \\(\\w+ would make {NUMBER} count {COUNT}( or more)?\\)", text):
            other = cell(found[1])
            yield "limit", all(board.count_with(other, start, split) > int(board.tokens[other]) for split in beyond)


@pytest.fixture(scope="module")
def solves():
    return {name: deduce.solve(deduce.load(name)).to_dict() for name in PUZZLES}


def test_lists_counts_and_limits_are_true(solves):
    checked = Counter()
    for solve in solves.values():
        board = Board(solve["puzzle"])
        for step in solve["steps"]:
            if step["technique"] not in ("what-if", "forced-reach"):
                for kind, is_true in claims(board, step["text"]):
                    assert is_true, (kind, step["text"])
                    checked[kind] += 1
            for fact in step["conclusions"]:
                gap, value = fact.split("=")
                board.marks[frozenset(map(cell, gap.split("-")))] = int(value)
    assert set(checked) == {"only", "left", "without", "count", "room", "limit"}


def test_a_split_is_followed_one_number_further_in_the_order_of_cause(solves):
    [text] = [step["text"] for step in solves["network-7x6"]["steps"] if step["technique"] == "pair-trap"]
    assert "complete the 2 at r1c1 and force the 2 at r2c1 to go one up and one right, and so seal off" in text
