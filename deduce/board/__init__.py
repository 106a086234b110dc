"""Cells, gaps and their names; the layers that live on them; graph routines; marks to draw."""
