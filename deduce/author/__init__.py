"""For setters: new puzzles, and what is wrong with a draft."""
