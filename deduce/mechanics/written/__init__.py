"""Rules that are written in the rule language. Each package holds the techniques for one shape of rule."""
