"""Turns a log into what a person reads: what to keep, in what order, and in which words."""
