"""What serves for a rule of any shape: its own sentence, and the few marks that decide it."""
