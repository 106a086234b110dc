"""Groups of a given size or content."""
