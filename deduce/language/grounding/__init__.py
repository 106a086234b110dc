"""Writes each rule out for one board, as the terms that techniques read."""
