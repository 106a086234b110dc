"""Values that must all differ."""
