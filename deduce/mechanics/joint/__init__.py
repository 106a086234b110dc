"""Techniques that need two mechanics at once."""
