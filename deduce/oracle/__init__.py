"""The SAT oracle. It counts solutions and checks steps; it never supplies a mark or a reason."""
