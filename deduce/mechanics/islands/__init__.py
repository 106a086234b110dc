"""Islands: a number counts the bridges that reach its island, and no two bridges cross."""
