"""Sums of digits: their least and most, the combinations that make them, and dealing those into cells."""
