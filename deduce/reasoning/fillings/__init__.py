"""The few ways to fill the cells of one clue with digits, and what follows from going through them."""
