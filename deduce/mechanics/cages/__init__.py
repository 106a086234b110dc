"""Cages: the digits in one differ, and add up to its sum."""
