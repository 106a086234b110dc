"""Sudoku's harder patterns. They see only houses and who sees whom, so every genre with houses has them."""
