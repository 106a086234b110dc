"""Rule sets: reading them, checking a puzzle against one, and building its model."""
