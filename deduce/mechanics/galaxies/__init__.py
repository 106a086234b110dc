"""Galaxies: the cells are shared among connected regions, each symmetric about its own centre."""
