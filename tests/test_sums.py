"""What is general about sums of digits and dealing them to cells, against trying every way to fill the cells."""

import random
from itertools import combinations, product

import pytest

import deduce
from deduce.engine.english import MOST_CASES
from deduce.engine.facts import bits
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.fillings.dealing import Deal, Holding, Kind, Rise, sight_masks
from deduce.reasoning.sums.bounds import extreme_terms, room_for_each
from deduce.reasoning.sums.combinations import Addends, Terms, balancing, different_digits

NOTHING = Addends((), Terms((), ()))


def random_sums(weights, number=40):
    """Each with its candidates, and every way to fill its cells."""
    rng = random.Random(str(weights))
    pairs = list(combinations(range(len(weights)), 2))
    for _ in range(number):
        terms = Terms(weights, tuple(sorted(rng.sample(pairs, rng.choice([0, 1, len(pairs) // 2, len(pairs)])))))
        masks = tuple(mask_of(rng.sample(range(1, 7), rng.randint(1, 4))) for _ in weights)
        every = product(*map(bits, masks))
        yield terms, masks, [way for way in every if all(way[one] != way[other] for one, other in terms.apart)]


def making(total, terms, masks):
    return balancing(Addends(tuple(range(len(masks))), terms), NOTHING, total, masks, " = ")


@pytest.mark.parametrize("weights", [(1, 1), (1, 1, 1, 1), (10, 1)])
def test_a_list_of_combinations_is_short_and_misses_none(weights):
    for terms, masks, ways in random_sums(weights):
        for way in ways:
            fillings = making(sum(map(int.__mul__, weights, way)), terms, masks)
            if fillings is not None:
                label = terms.written(way if terms.is_number else sorted(way))
                assert label in [filling.label for filling in fillings]
                assert len(fillings) <= MOST_CASES


def test_combinations_are_labelled_as_a_player_writes_them():
    anything = mask_of(range(1, 10))
    assert [way.label for way in making(8, different_digits(3), (anything,) * 3)] == ["1+2+5", "1+3+4"]
    first, second = (Addends((cell,), Terms((1,), ())) for cell in (0, 1))
    assert [way.label for way in balancing(first, second, 7, (anything,) * 2, " - ")] == ["8 - 1", "9 - 2"]


def is_true_of(move, way):
    own = [way[cell] for cell in move.cells]
    if move.kind in (Kind.TAKE, Kind.HOME):
        return sorted(own) == sorted(move.digits)
    if move.kind is Kind.LONE:
        return own != [*move.digits]
    if move.kind is Kind.ABOVE:
        return min(own) >= move.digits[0]
    return move.kind is Kind.BELOW and max(own) <= move.digits[0]


def test_each_move_of_a_deal_is_true_of_every_way_to_fill_the_cells():
    rng, kinds = random.Random(1), set()
    for terms, masks, ways in random_sums((1, 1, 1, 1), 1500):
        held = sorted(rng.choice(bits(mask)) for mask in masks[: rng.choice([2, 3, 4, 4])])
        rises = (Rise((0, 1), (2,)),) if rng.random() < 0.3 else ()
        takes = tuple(mask & mask_of(held) for mask in masks) if len(held) == 4 else masks
        deal = Deal(takes, (Holding((0, 1, 2, 3), tuple(held)),), rises, sight_masks(4, terms.apart))
        ways = [way for way in ways if all(way.count(digit) >= held.count(digit) for digit in held)]
        ways = [way for way in ways if not rises or max(way[:2]) < way[2]]
        kinds |= {move.kind for move in deal.moves}
        for way in ways:
            assert all(is_true_of(move, way) for move in deal.moves)
            assert all(mask >> digit & 1 for mask, digit in zip(deal.takes, way, strict=True))
    assert kinds >= {*Kind} - {Kind.EMPTY}


def test_a_step_says_which_combination_fails_and_which_cell_takes_a_digit():
    marks = {"r1c1": (1, 2, 5), "r1c2": (2, 3, 4), "r1c3": (2, 3, 4)}
    progress = " ".join(f"{cell}<>{digit}" for cell, own in marks.items() for digit in range(1, 7) if digit not in own)
    cage = {"sum": 8, "cells": [*marks]}
    puzzle = deduce.load({"genre": "sudoku", "grid": ". . . . . .\n" * 6, "cages": [cage], "progress": progress})
    [step] = deduce.hint(puzzle, technique="cage-fit").steps
    assert "With 1+2+5, r1c2 and r1c3 would have only the 2 between them. That leaves 1+3+4." in step.text
    assert "r1c1=1" in step.conclusions


def test_different_digits_have_exact_extremes():
    for terms, masks, ways in random_sums((1, 1, 1, 1)):
        if ways:
            least, most = (sum(extreme_terms(terms, masks, is_most)) for is_most in (False, True))
            assert least <= min(map(sum, ways)) <= max(map(sum, ways)) <= most
            assert terms != different_digits(4) or (least, most) == (min(map(sum, ways)), max(map(sum, ways)))


def test_each_cell_has_the_room_that_the_others_leave():
    masks = [mask_of([1, 9]), mask_of([2, 4]), mask_of([1, 3])]
    assert room_for_each(6, [1, 1, -1], masks) == [(3, 7), (-2, 8), (-3, 7)]
