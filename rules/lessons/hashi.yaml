# Islands with numbers of bridges.
island-full:
  spot: Tick off each island as it gets its number, and cross its other routes.
  why: The number is exactly how many bridges it has.
no-crossing:
  spot: After each bridge, look for routes that pass over it.
  why: Bridges may not cross.
only-neighbour:
  spot: Look in corners and behind bridges for an island with one way left.
  why: Its bridges have nowhere else to go.
just-enough-room:
  spot: Look for a 4 with two neighbours, a 6 with three, or an 8; and count again as routes close.
  why: A route carries at most two, so the number can be reached only by filling them all.
one-each-way:
  spot: Look for a number that is one less than twice its neighbours.
  why: With any one route empty, the others could not carry enough.
capacity-count:
  spot: Look for a large number next to a 1. Add up what each route can carry.
  why: What the other routes can't carry must go on this one.
spare-capacity:
  spot: When a neighbour lacks only one bridge, count it as a 1, and add up the room again.
  why: A route carries no more than the island at its far end can still take.
isolated-pair:
  spot: Look for 1s that face each other, and 2s that do.
  why: Both would be finished, with no bridge to the rest.
isolated-triple:
  spot: Look for a 2 or 3 whose neighbours are 1s and 2s.
  why: All three would be finished, with no bridge to the rest.
closed-group:
  spot: Watch for a joined-up group that lacks only a bridge or two.
  why: All the islands must be connected, so a group has to keep a bridge for the outside.
blocking-bridge:
  spot: Before a long bridge, look at the routes that it would cross, and at who needs them.
  why: If an island or group can't do without a route, nothing may cross it.
group-parity:
  spot: Ring some islands with only one undecided route out, and add up their numbers.
  why: A bridge inside the ring counts twice, so those that leave it decide whether the sum is odd or even.
island-cases:
  spot: List the few ways to finish one island, and check each against its neighbours.
  why: One of the ways that survive is right, so what they share is certain.
