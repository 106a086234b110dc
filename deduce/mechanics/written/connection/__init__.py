"""Cells that must be connected."""
