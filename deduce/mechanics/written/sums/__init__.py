"""Sums, products and comparisons of digits."""
