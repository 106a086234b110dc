"""Variant sudoku. Its many kinds of clue come down to a few families: sight, pairs, sums, and clues with few cases."""
