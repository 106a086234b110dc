"""Turns marks into pictures."""
