"""The soundness harness. It knows no genre: a rule set joins it by being in `rules/`."""
