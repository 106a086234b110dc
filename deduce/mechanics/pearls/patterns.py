"""Masyu's patterns. The key to the pictures is in `reasoning/pattern.py`."""

from deduce.reasoning.pattern import sketched

ADJACENT_BLACKS = [
    sketched(
        ".=.=BXB=.=.",
        "the black pearls at {0} and {1} touch, and a leg from one would run straight through the other",
    )
]

THREE_WHITES = [
    sketched(
        """
        H H H
        w w w
        H H H
        """,
        "a line along the white pearls at {0}, {1} and {2} could not turn on either side of the middle one",
    )
]

WHITES_ON_BORDER = [
    sketched(
        """
          # #
        +=w=w=+
        H     H
        """,
        "the loop runs along the edge through the white pearls at {0} and {1}. Each needs a turn beside it, which "
        "can't be on the other pearl",
    )
]

BLACK_AND_TWO_WHITES = [
    sketched(
        ".=.=bX. w w",
        "a leg {right} from the black pearl at {0} would carry on through the white pearls at {1} and {2}, with no "
        "turn on either side of the first",
    )
]

BLACK_AND_DIAGONAL_WHITES = [
    sketched(
        """
          H
          .
          H
        + b +
          X
        w + w
        """,
        "a leg {down} from the black pearl at {0} would make the white pearls at {1} and {2} run alongside it, and "
        "one of them would then run into the black pearl's other leg",
    )
]
