"""The patterns of a rule file: how they are written, found on a board, and proved."""
