"""What a reader must hold in mind to follow one step. A step costs the price of its rung, and more for its load."""

from typing import NamedTuple

# Each of these that a quantity exceeds adds to the price.
_CASE_BANDS = (2, 3, 4, 5)
_LENGTH_BANDS = (4, 7, 11, 16, 24)
_FACT_BANDS = (8, 14)
_DISTANCE_BANDS = (4, 8)
_PRICE_OF_BAND = 0.2
# The eye runs along so many lines that are already drawn as easily as it follows one that is not.
DRAWN_PER_MOVE = 5


class Load(NamedTuple):
    """None of these may change when the puzzle is turned or mirrored, since its score must not."""

    # How many are weighed one by one.
    cases: int = 0
    # How many marks or moves are followed in a row, such as the cells of a strand.
    length: int = 0
    # How many separate marks, clues and pencil notes are read.
    facts: int = 0
    # How many cells lie between the two parts of it that are furthest apart.
    distance: int = 0

    def surcharge(self) -> float:
        bands = sum(self.cases > band for band in _CASE_BANDS)
        bands += sum(self.length > band for band in _LENGTH_BANDS)
        bands += sum(self.facts > band for band in _FACT_BANDS)
        bands += sum(self.distance > band for band in _DISTANCE_BANDS)
        return _PRICE_OF_BAND * bands
