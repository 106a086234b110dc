"""Variant sudoku. Its many kinds of clue come down to a few: groups that differ, pairs, sums, and short lists."""
