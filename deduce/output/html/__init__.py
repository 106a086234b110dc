"""Boards as SVG, and the pages that show them."""
