"""Patterns to be proved in every place, since random puzzles seldom have them, least of all beside the frame."""

# The clues by their rows and columns from the first, and the cell whose bottom is a wall, if any.
PATTERNS = [
    ("slitherlink", "adjacent-threes", {(0, 0): "3", (0, 1): "3"}, None),
    ("slitherlink", "diagonal-threes", {(0, 0): "3", (1, 1): "2", (2, 2): "3"}, None),
    ("slitherlink", "zero-and-three", {(0, 0): "0", (1, 0): "3"}, None),
    ("slitherlink", "border-pair", {(0, 0): "3", (0, 1): "1"}, None),
    ("masyu", "adjacent-blacks", {(0, 0): "b", (1, 0): "b"}, None),
    ("masyu", "three-whites", {(0, 0): "w", (0, 1): "w", (0, 2): "w"}, None),
    ("masyu", "border-whites", {(0, 0): "w", (0, 1): "w"}, None),
    ("masyu", "black-diagonal-whites", {(0, 0): "b", (1, -1): "w", (1, 1): "w"}, None),
    *(
        (genre, *pattern)
        for genre in ("balls-on-hills", "balls-in-pockets")
        for pattern in [
            ("elbow", {(0, 0): "0v", (0, 1): "1<"}, None),
            ("corner-ones", {(0, 0): "1v", (1, 1): "1<"}, None),
            *(("staircase", {(0, 0): f"{depth}v", (1, 0): f"{depth}>"}, (0, 0)) for depth in (1, 2)),
        ]
    ),
]
