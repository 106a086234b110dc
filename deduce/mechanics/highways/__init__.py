"""Highways that bend, and run from planet to planet through just their two galaxies."""
