"""Run length: a number is the total length of the straight arms that leave it."""
