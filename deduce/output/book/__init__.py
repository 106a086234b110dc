"""A printable book of chosen puzzles."""
