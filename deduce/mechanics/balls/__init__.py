"""Rolling balls: a number is how far its ball drops among the walls."""
