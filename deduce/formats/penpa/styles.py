"""The codes by which Penpa+ says how a thing looks."""

# The modes of a number. FLAGS is for candidates.
NORMAL, ARROWED, TAPA, FLAGS, LONG = "1", "2", "4", "7", "8"
LARGE_MODES = (NORMAL, ARROWED, "10")
SMALL_MODES = ("5", "6")
# The styles of a number.
BLACK_TEXT, WHITE_TEXT, ON_WHITE, IN_WHITE_CIRCLE, IN_BLACK_CIRCLE = 1, 4, 5, 6, 7
CIRCLED_STYLES = (IN_WHITE_CIRCLE, IN_BLACK_CIRCLE, 11)
# The variants of a circle.
WHITE_CIRCLES, BLACK_CIRCLE = (1, 8), 2
