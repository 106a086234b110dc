"""The `deduce` command."""
