"""Trails that a sudoku's digits steer, by a compass that is to be found; and signposts that count their cells."""
