# Variant sudoku. Two cells see each other if any rule makes them differ.
marked-cell:
  spot: Before anything else, pencil each odd, even or lettered cell with what its mark allows.
  why: The mark is a rule for that one cell.
twin-cells:
  spot: >-
    Whenever a cell of a palindrome or clone loses a digit, go to its twin. Treat the two as one cell that sees all that
    either sees.
  why: They hold the same digit, so what one can't be the other can't be.
dot-pair:
  spot: Start at black dots and Vs, which allow the fewest pairs. Come back to a dot whenever one side loses a digit.
  why: A digit stands only if some digit across the dot goes with it.
neighbour-rule:
  spot: >-
    After each digit, look at the cells that a rule ties it to. Look too at cells with two close digits, such as 4 and
    5, which often bar the same ones.
  why: A digit that goes with nothing left in the other cell would leave that cell empty.
thermometer-bounds:
  spot: >-
    Count up from the bulb for each cell's least digit, and down from the tip for its greatest. Long thermometers leave
    little room.
  why: Each cell is at least one more than the cell before, so the limits add up along the line.
whisper-polarity:
  spot: Shade a whisper's cells in two colours by turns. Once any cell can only be low, or only high, you know them all.
  why: Two low digits, or two high ones, are too close to be neighbours, and the middle digit has no neighbour at all.
line-cycle:
  spot: Colour the line in three colours by turns, and look for a cell that is tied to one kind of digit.
  why: Any three cells in a row have one of each kind, so every fourth cell repeats the first.
renban-range:
  spot: >-
    List the runs that are as long as the line. A known digit, or one that none of its cells can take, strikes out most
    of them.
  why: The line holds one whole run, so a digit that is in no possible run is out.
line-ends:
  spot: Ask which end is the low one, and how much room the cells between them need.
  why: Both ends together decide what the rest may be, so a pair of ends that leaves some cell nothing is out.
quadruple:
  spot: A circle with four digits fills its cells. With fewer, ask where each listed digit can go.
  why: Each listed digit takes one of the four cells, and no cell takes two.
arrow-minimum:
  spot: >-
    Add up the least that an arrow's cells can be, remembering that cells which see each other differ. Three such cells
    make at least 6.
  why: >-
    The bulb is the total, so it is no less than the least total, and no cell can be so large that the total passes the
    bulb.
sum-bounds:
  spot: Look for a total that is near the least, or the most, that its cells could make.
  why: >-
    If the other cells are as small as they can be, what is left is the most that this one can be; and the other way
    round.
sum-combinations:
  spot: Once a bulb or a total has few values, write out the sets of digits that make it.
  why: The solution uses one set on the list, so a digit that is in none is out.
sandwich-crusts:
  spot: >-
    Start with sums that are very large or very small. In a 9x9, 35 puts the crusts at the ends, and 0 puts them side by
    side.
  why: The filling's digits differ, so a sum needs a certain number of cells, and the crusts are that far apart.
sandwich-filling:
  spot: When a line has few places for its crusts, try each pair, and see whether the cells between can make the sum.
  why: The crusts stand in one of those pairs of places, with one of those sets of digits between them.
skyscraper-ceiling:
  spot: Start with the highest clues, and with any 1.
  why: >-
    To see many digits the line must start low, leaving enough higher ones to come. To see one, it must start with the
    highest.
skyscraper-view:
  spot: Once the highest digit has few places in the line, list which cells could be the ones in view.
  why: Those in view rise, and each of the others is lower than the last one in view before it.
misfit-digit:
  spot: Where a clue has too many ways to list, take one mark in one of its cells, and ask what the others would need.
  why: If the others can't go with that digit, the cell can't have it.
forced-digit:
  spot: >-
    When you list the ways to meet a clue, notice a digit that is in all of them, as 5 is in any renban of five cells or
    more in a 9x9. A lockout with four different digits along it has a 1 and a 9, on the line or at an end.
  why: The digit is somewhere in the clue, so a cell that sees each of its places there can't repeat it.
crowded-partners:
  spot: >-
    Look at a cell that is tied to two others which see each other, as in the middle of a whisper or between two dots.
    Try the digits that have only one partner.
  why: Both of the others would need that partner, and they can't be equal.
no-room:
  spot: Look for a digit with two or three places in a house, next to a cell that a rule ties to them.
  why: The house needs that digit, and the one that you tried would keep it from every place.
blocked-clue:
  spot: >-
    Look for a cell outside a clue that sees several of its cells, and a digit that each way of meeting the clue puts in
    one of those.
  why: With that digit outside, none of those cells could have it, and no way would be left.
case-clash:
  spot: >-
    After listing the ways to meet a clue, hold each against a nearby cell with few digits, or a house that needs a
    digit from the clue's cells.
  why: A way that leaves a cell or a house with nothing can't be the true one.
