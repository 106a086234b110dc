"""`deduce serve`: a page to play on, and the server behind it."""
