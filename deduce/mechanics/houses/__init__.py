"""Houses: rows, columns and boxes that hold every digit once."""
