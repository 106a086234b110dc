"""Lessons, and positions to practise on."""
