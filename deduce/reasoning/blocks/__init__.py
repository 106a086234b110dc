"""Blocks of given lengths, in order along a line or in any order round a ring."""
