# A lesson has `spot` and `why`, or takes them from one that it is `like`. Its `idea` replaces the summary in the code.
what-if:
  spot: >-
    Only when nothing else works, pick a place with two options where one would force a lot at once. Follow that
    lightly, in another colour, and give up if it runs past a few steps.
  why: >-
    Every step from the supposition is sound. If they end by breaking a rule, the supposition was the only thing that
    could be false. If they do not, you have learnt nothing.
combinations:
  idea: List the ways to satisfy one clue. What none of them uses is ruled out, and what all of them share is certain.
  spot: Pick a clue with few places still open, or few options in each, and write its ways out.
  why: The solution satisfies the clue, so it is one of the ways on the list.
