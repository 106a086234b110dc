"""Runs the engine on a puzzle: solves, rates, hints, counts solutions and proves steps."""
