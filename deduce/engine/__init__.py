"""State, steps and the solving loop. Nothing here knows a grid, a genre or a file."""
