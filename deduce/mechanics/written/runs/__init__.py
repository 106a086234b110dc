"""Blocks along a line or round a ring."""
