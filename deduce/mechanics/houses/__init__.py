"""Houses: rows, columns, boxes and regions, in which no digit repeats."""
