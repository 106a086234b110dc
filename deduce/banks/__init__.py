"""Many puzzles at once: workers, and output that survives a kill."""
