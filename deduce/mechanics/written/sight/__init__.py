"""Clues that see along rays."""
