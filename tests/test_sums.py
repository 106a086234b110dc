"""What is general about sums of digits, against trying every way to fill the cells."""

import random
from itertools import combinations, product

import pytest
from deduce.reasoning.sums.dealing import all_different

from deduce.engine.facts import bits
from deduce.reasoning.digitsets import mask_of
from deduce.reasoning.fillings.filling import taken
from deduce.reasoning.sums.bounds import extreme_terms, room_for_each
from deduce.reasoning.sums.combinations import Terms, by_total, different_digits, making


def random_sums(weights):
    """Each with its candidates, and every way to fill its cells."""
    rng = random.Random(str(weights))
    pairs = list(combinations(range(len(weights)), 2))
    for _ in range(40):
        terms = Terms(weights, tuple(sorted(rng.sample(pairs, rng.choice([0, 1, len(pairs), len(pairs)])))))
        masks = tuple(mask_of(rng.sample(range(1, 7), rng.randint(1, 4))) for _ in weights)
        every = product(*map(bits, masks))
        yield terms, masks, [way for way in every if all(way[one] != way[other] for one, other in terms.apart)]


def columns(ways):
    return [mask_of(column) for column in zip(*ways, strict=True)]


@pytest.mark.parametrize("weights", [(1, 1), (1, 1, 1, 1), (1, 1, -1), (10, 1)])
def test_the_combinations_of_a_total_give_each_cell_just_what_it_can_take(weights):
    for terms, masks, ways in random_sums(weights):
        for total in range(-5, 67):
            expected = columns(way for way in ways if terms.total(way) == total)
            assert taken(making(total, terms, masks)) == expected
            assert taken(by_total(terms, masks).get(total, [])) == expected


def test_combinations_are_labelled_as_a_player_writes_them():
    anything = mask_of(range(1, 10))
    assert [way.label for way in making(8, different_digits(3), (anything,) * 3)] == ["1+2+5", "1+3+4"]
    assert [way.label for way in making(7, Terms((1, -1), ()), (anything,) * 2)] == ["8-1", "9-2"]


def test_different_digits_are_dealt_and_have_exact_extremes():
    for terms, masks, ways in random_sums((1, 1, 1, 1)):
        if terms.all_differ:
            assert list(all_different(masks)) == columns(ways)
        if ways:
            least, most = (sum(extreme_terms(terms, masks, is_most)) for is_most in (False, True))
            assert least <= min(map(sum, ways)) <= max(map(sum, ways)) <= most
            assert not terms.all_differ or (least, most) == (min(map(sum, ways)), max(map(sum, ways)))


def test_each_cell_has_the_room_that_the_others_leave():
    masks = [mask_of([1, 9]), mask_of([2, 4]), mask_of([1, 3])]
    assert room_for_each(6, [1, 1, -1], masks) == [(3, 7), (-2, 8), (-3, 7)]
