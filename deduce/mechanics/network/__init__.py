"""Connected network: the lines join every node into one piece."""
