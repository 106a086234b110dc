"""Help from where a player is: the next mark, a mistake, or the instances of a technique."""
