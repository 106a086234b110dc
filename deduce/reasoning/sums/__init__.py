"""Sums of digits: their least and most, and the combinations that make them."""
