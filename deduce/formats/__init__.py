"""Text in, puzzles out. A format is told by its content, never by the name of its file."""
