"""Places whose values must differ. Where a house holds every value, all of sudoku's basic techniques apply."""
