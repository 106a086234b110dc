"""What is argued about blocks and towers, against every way to fill a short line."""

import random
from itertools import groupby, product

import pytest

from deduce.reasoning.blocks import insights
from deduce.reasoning.blocks.line import Line
from deduce.reasoning.skyline import least_seen, most_seen, orders, seen

SEARCHES = [
    insights.complete,
    insights.exact_fit,
    insights.anchored,
    insights.overlap,
    insights.full_length,
    insights.out_of_reach,
    insights.small_gap,
    insights.too_long,
    insights.pushed_out,
]


def fillings(picture, lengths):
    for signs in product(*("#." if sign == "?" else sign for sign in picture)):
        runs = [len([*run]) for sign, run in groupby(signs) if sign == "#"]
        if len(runs) == len(lengths) and all(length in (None, run) for length, run in zip(lengths, runs, strict=True)):
            yield signs


def test_an_insight_follows_from_the_marks_that_it_cites():
    rng = random.Random(1)
    for _ in range(350):
        picture = "".join(rng.choices("?#.", (5, 2, 1), k=rng.randint(1, 8)))
        lengths = tuple(rng.choices((1, 1, 2, 3, 4, None), k=rng.randint(0, 3)))
        line = Line(picture, lengths)
        assert line.forward.fails == line.backward.fails == (not any(fillings(picture, lengths)))
        for insight in () if line.forward.fails else (each for search in SEARCHES for each in search(line)):
            cited = {*insight.marks, *(cell for limit in insight.limits for cell in line.marks_of(limit))}
            for signs in fillings([sign if cell in cited else "?" for cell, sign in enumerate(picture)], lengths):
                assert all(signs[cell] == "#" for cell in insight.filled), (picture, lengths, insight)
                assert all(signs[cell] == "." for cell in insight.cleared), (picture, lengths, insight)


@pytest.mark.parametrize(("needs", "has_blanks"), [(0, True), (0b11110, False), (0b1110, True)])
def test_the_towers_seen_lie_between_the_two_counts(needs, has_blanks):
    rng = random.Random(2)
    domain = (needs or 0b11110) | has_blanks
    for _ in range(300):
        masks = [(rng.getrandbits(5) | rng.getrandbits(5)) & domain or domain for _ in range(4)]
        for order in orders(masks, are_distinct=bool(needs)):
            if not needs & ~sum(1 << height for height in {*order}):
                assert least_seen(masks, needs).size <= seen(order) <= most_seen(masks, needs).size
