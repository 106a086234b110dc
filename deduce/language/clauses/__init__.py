"""The rules as clauses, for the oracle."""
