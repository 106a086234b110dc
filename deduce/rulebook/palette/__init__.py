"""The tools with which a setter places clues, and a puzzle that is not yet whole."""
