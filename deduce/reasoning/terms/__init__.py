"""A rule, written out for one place on a board, as a tree of tests and values over its variables.

A term is judged against candidates, by what shows at a glance: it may say "perhaps" where a search would know. Once
each of its variables has one candidate, it is exact.
"""
