"""Finds patterns that a rule set implies, by looking at where easy techniques stall."""
