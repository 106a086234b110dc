"""Slitherlink's patterns. The key to the pictures is in `reasoning/pattern.py`."""

from deduce.reasoning.pattern import Pattern, sketched

_MOST_TWOS = 6
_BOTH_OR_NEITHER = "[no line|lead] away from the {corner} of the %d at {0}, so [it|have] both sides there or neither"

CORNERS = [
    sketched(
        """
         x
        x+X
         X1
        """,
        _BOTH_OR_NEITHER % 1 + ". Both would be too many",
        gist="[the 1 at {0}|have] both sides or neither at its closed {corner}",
    ),
    sketched(
        """
         x
        x+=
         H3
        """,
        _BOTH_OR_NEITHER % 3 + ". It can't spare both",
        gist="[the 3 at {0}|have] both sides or neither at its closed {corner}",
    ),
    sketched(
        """
         x x
        x+ +=
          2
        """,
        "[no line|lead] away from the {corner} of the 2 at {0}, so [it|take] the two sides there or the other two. "
        "[Either pair|end] at the same dots, where the loop has to go on",
        gist="with its {corner} closed, [the 2 at {0}|take] both sides there or the other two, ending at the same dots",
    ),
    *(
        sketched(
            f"""
             x {up}
            x+ +{right}
              2
            """,
            "[no line|lead] away from the {corner} of the 2 at {0}, so [it|take] the two sides there or the other two. "
            "[Either pair|meet] the line at its next corner, where the loop can't branch",
            gist="with its {corner} closed, [the 2 at {0}|have] one side at the next corner, to meet the line there",
        )
        for up, right in ("|X", "X-")
    ),
]

ZERO_AND_THREE = [
    sketched(
        """
           H
         . +=.
          0 3H
         . +=.
           H
        """,
        "the 3 at {1} can't use the side that it shares with the 0 at {0}. It takes the other three, and the loop "
        "turns away from the 0 at both ends",
    ),
    sketched(
        """
        0
         +=
         H3
        """,
        "no line can lead from the 3 at {1} along the 0 at {0}, so the 3 has both sides at that corner or neither. "
        "It can't spare both",
    ),
]

INTO_THREE = [
    sketched(
        """
         |
        X+
          3H
          =
        """,
        "[a line|reach] the {corner} of the 3 at {0}, so [the 3|can have] only one side there. [It|need] that one "
        "and both the far sides",
        gist="[a line|reach] the {corner} of the 3 at {0}, leaving it only one side there",
    )
]

INTO_ONE = [
    sketched(
        """
         |
        x+
          1X
          X
        """,
        "[the line at the {corner} of the 1 at {0}|can only go] on along one of its sides, "
        "[which|be] all that the 1 has",
        gist="[the line at its {corner}|must fill] the 1 at {0}",
    )
]

INTO_TWO = [
    sketched(
        f"""
         |
        X+
          2{right}
          {bottom}
        """,
        "[a line|reach] the {corner} of the 2 at {0}, so [the 2|can have] only one side there. With one far side "
        "empty, [it|need] that one and the other far side",
        gist="[a line|reach] the {corner} of the 2 at {0}, leaving it only one side there",
    )
    for right, bottom in ("x=", "Hx")
] + [
    sketched(
        f"""
         |
        x+
          2{right}
          {bottom}
        """,
        "[the line at the {corner} of the 2 at {0}|can only go] on along one of its sides, [which|be] the 2's second",
        gist="[the line at its {corner}|must fill] the 2 at {0}",
    )
    for right, bottom in ("|X", "X-")
]

BORDER_PAIRS = [
    sketched(
        """
         x
         +
        1X1
        """,
        "a line between the 1s at {0} and {1} would have no way straight on, so it would turn and give one of them two",
    ),
    sketched(
        """
         x
        =+
        3 1X
          X
        """,
        "[the loop|have] no way outward from the dot between the 3 at {0} and the 1 at {1}. Without its outer side, "
        "the 3 would need the side that they share, and that line would turn and give the 1 two. "
        "[The outer side|lead] on to the 1's only line",
    ),
]


def _diagonal_threes(twos: int) -> Pattern:
    rows = ["", " =", "H3"]
    for index, clue in enumerate([*(["2"] * twos), "3H"], 1):
        indent = " " * 2 * index
        rows += [f"{indent}+", f"{indent} {clue}"]
    rows.append(f"{indent} =")
    via = ", with only 2s between" if twos else ""
    return sketched(
        "\n".join(rows),
        f"the 3s at {{0}} and {{{twos + 1}}} lie on a diagonal{via}. Each needs a side at the corner that faces the "
        "other, so neither can have two there",
    )


DIAGONAL_THREES = [_diagonal_threes(twos) for twos in range(_MOST_TWOS + 1)]
