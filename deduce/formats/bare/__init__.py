"""A puzzle in the rule language as people type it: a grid, with perhaps clues round it and a block of regions."""
