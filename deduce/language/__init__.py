"""The rule language: it is parsed and type-checked, and never run.

Each rule is then stated three times, and none is made from another: by `interpreter` for a finished grid, by `clauses`
for the oracle, and by `grounding` for the techniques. They share only what is printed, and which subjects a rule has.
"""
