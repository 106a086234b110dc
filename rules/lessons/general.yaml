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
by-the-rule:
  idea: Read one rule against the marks so far. A mark that would break it outright is ruled out.
  spot: Look where a rule has only a place or two still open, and try each choice in your head.
  why: The solution obeys every rule, so it can't hold a mark that breaks one.
ways-to-obey:
  like: combinations
  idea: List the few ways to obey one rule in one place. What none of them uses is ruled out, and what all share is certain.
over-or-under:
  idea: A clue's sum or count has limits. A mark that would take it past one, whatever the other places hold, is ruled out.
  spot: Add up the least that the other places can hold, and then the most, and compare each with the clue.
  why: The other places can give no less than their least and no more than their most.
