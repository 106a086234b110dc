"""What serves for a rule of any shape: its own words, and the few marks that decide it."""
