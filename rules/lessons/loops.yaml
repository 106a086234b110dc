# One loop, or one network, in any genre.
loop-continues:
  spot: Look at loose ends with one way on, at places with two lines already, and at dead ends.
  why: >-
    Wherever the loop goes it has exactly two lines: one in and one out.
loop-closed:
  spot: When the two ends of the line meet, cross off all that is left.
  why: There is only one loop.
no-early-loop:
  spot: When the two ends of one strand are a step apart, look for any line or clue that it leaves out.
  why: Closing it would finish the loop, and there can be no second one for the rest.
two-frame-ends:
  spot: Count the places where the curve meets the frame.
  why: One curve has two ends or none.
closing-corridor:
  spot: Look for a passage with no side turnings that runs between the two ends of one strand.
  why: Once in, the line can only go through, which closes the loop too soon.
out-of-reach:
  spot: Look for an area that crosses have cut off from every line.
  why: The line is all one piece, so it can't appear there.
crossing-parity:
  spot: >-
    Find a round walk, perhaps by way of the outside, that passes only one undecided place, and count the lines that it
    crosses.
  why: Each crossing changes sides, and the walk ends on the side where it began.
inside-outside:
  spot: Fence off an area whose rim has only one open gap, and count the lines that cross the rim.
  why: The loop comes out as often as it goes in.
bottleneck:
  spot: Look for a narrow neck between two parts of the grid that both have lines or clues.
  why: >-
    One loop must visit both parts, so it goes through the neck twice: out and back.
connected-network/bottleneck:
  spot: Look for a gap that is the last open one between two parts of the grid, however unfinished each is.
  why: Everything must be joined, and there is no other way across.
colouring:
  spot: >-
    Shade cells inside the loop and dot those outside, starting from the frame. Where you can't tell which, note pairs
    that match or differ, and hold them against the numbers.
  why: >-
    A line has inside on one side and outside on the other, and an empty side has the same on both. So two
    neighbours that differ give a number exactly one line, and two that match give it both or neither.
pearls/colouring:
  spot: >-
    Fence off an area along settled gaps. Where the fence meets a white pearl, turn it round two of the pearl's sides.
    If it passes just one other open gap, count the crossings.
  why: >-
    The loop runs straight through a white pearl, so it takes exactly one of two gaps at right angles. It crosses the
    whole fence an even number of times.
colour-connectivity:
  spot: After colouring, look for two patches of one colour with a single way between them.
  why: One loop has one inside, and all that is outside it joins up round the frame.
last-bridge:
  spot: Look for an island with no bridge and crosses on all sides but one.
  why: Every island has to join the network.
only-exit:
  spot: Trace round a joined-up group, and count the gaps that still lead out of it.
  why: The group has to join the rest, and it has one way to.
