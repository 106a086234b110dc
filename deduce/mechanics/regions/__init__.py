"""Regions to be found, each of which holds every digit once: known by their walls, or named by their arrows."""
