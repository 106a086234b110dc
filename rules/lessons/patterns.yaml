# Sudoku's harder patterns.
finned-x-wing:
  idea: An X-wing with a spare place or two, its fins, still rules out what sees the fins.
  spot: >-
    When a fish is spoiled by extra places that are all in one box, look in that box, along the lines that the fish
    would clear.
  why: >-
    Either a fin has the digit, or none does and the fish is real. A cell that would lose the digit both ways loses it.
sashimi-x-wing:
  idea: An X-wing with fins, in which the corner beside the fins is missing.
  spot: Look for a finned fish, but do not mind if the cell at the finned corner is filled or lacks the digit.
  why: >-
    The argument never needed that corner: without the fins, the base lines still have only the cover lines to use.
franken-x-wing:
  idea: >-
    An X-wing in which a box stands in for a line: two houses have all their places for a digit in two others.
  spot: When a box's places for a digit lie in the same lines as a row's or a column's, count it as one more base line.
  why: >-
    The base houses share no place, so each supplies its own copy of the digit. That is one for each cover house, which
    can have no other.
finned-franken-x-wing:
  idea: An X-wing with a box for a line, and with fins.
  spot: Look for a franken fish with a few places left uncovered, and a covered cell outside it that sees them all.
  why: Either a fin has the digit, or the base houses fill the cover houses. The cell loses it both ways.
mutant-x-wing:
  idea: >-
    An X-wing on any mix of rows, columns and boxes: two houses have all their places for a digit in two others.
  spot: >-
    Shade every place for one digit. Pick base houses with few places and none in common, and try to cover those with as
    many other houses.
  why: Each base house supplies its own copy of the digit. That is one for each cover house, which can have no other.
finned-mutant-x-wing:
  idea: An X-wing on any mix of houses, with fins.
  spot: Look for a mutant fish with a few places left uncovered, and a covered cell outside it that sees them all.
  why: Either a fin has the digit, or the base houses fill the cover houses. The cell loses it both ways.
finned-swordfish:
  idea: A swordfish with a spare place or two, its fins, still rules out what sees the fins.
  like: finned-x-wing
sashimi-swordfish:
  idea: A swordfish with fins, in which the corner beside the fins is missing.
  like: sashimi-x-wing
franken-swordfish:
  idea: >-
    A swordfish in which a box stands in for a line: three houses have all their places for a digit in three others.
  like: franken-x-wing
finned-franken-swordfish:
  idea: A swordfish with a box for a line, and with fins.
  like: finned-franken-x-wing
mutant-swordfish:
  idea: >-
    A swordfish on any mix of rows, columns and boxes: three houses have all their places for a digit in three others.
  like: mutant-x-wing
finned-mutant-swordfish:
  idea: A swordfish on any mix of houses, with fins.
  like: finned-mutant-x-wing
finned-jellyfish:
  idea: A jellyfish with a spare place or two, its fins, still rules out what sees the fins.
  like: finned-x-wing
sashimi-jellyfish:
  idea: A jellyfish with fins, in which the corner beside the fins is missing.
  like: sashimi-x-wing
franken-jellyfish:
  idea: >-
    A jellyfish in which a box stands in for a line: four houses have all their places for a digit in four others.
  like: franken-x-wing
finned-franken-jellyfish:
  idea: A jellyfish with a box for a line, and with fins.
  like: finned-franken-x-wing
mutant-jellyfish:
  idea: >-
    A jellyfish on any mix of rows, columns and boxes: four houses have all their places for a digit in four others.
  like: mutant-x-wing
finned-mutant-jellyfish:
  idea: A jellyfish on any mix of houses, with fins.
  like: finned-mutant-x-wing
skyscraper:
  spot: Look for an X-wing with one corner out of line. The two ends that are not level are its roof.
  why: >-
    The level ends see each other, so one of them lacks the digit, and that line puts it in the roof. What sees both
    roof cells can't have it.
two-string-kite:
  spot: >-
    Find a row and a column with two places each for a digit, with one end of each in the same box. Look where the far
    ends cross.
  why: The ends in the box can't both be the digit, so at least one far end is.
turbot-fish:
  spot: Mark the houses with just two places for a digit, boxes included, and look for two whose ends see each other.
  why: Those two ends can't both be the digit, so at least one far end is. What sees both far ends can't be.
empty-rectangle:
  spot: >-
    Find a box whose places for a digit form an L, T or cross. Follow one arm out to a line that has just two places.
  why: >-
    If that line uses its near place, the box must use its other arm; if not, the line uses its far place. The cell
    where those meet loses the digit both ways.
remote-pair:
  spot: Look for four or more cells with the same two pencil marks, each seeing the next, and colour them by turns.
  why: >-
    Neighbours differ, so one colour has one digit and the other has the other. What sees both colours sees both digits.
xy-wing:
  spot: Among cells with two pencil marks, look for a pivot such as 12 that sees a 13 and a 23.
  why: If the pivot is 1, one wing is 3; if it is 2, the other is. What sees both wings can't be 3.
w-wing:
  spot: >-
    Find two cells with the same two marks that do not see each other. Then look for a house whose only places for one
    of those digits see one cell each.
  why: If both cells took that digit, the house would have no place for it. So at least one takes the other digit.
xyz-wing:
  idea: A cell with three digits sees two cells with two of them each, and one digit is common to all three.
  spot: Look for a pivot such as 123, with a 13 in its box and a 23 in its line.
  why: If the pivot is 1 or 2, a wing is 3; otherwise the pivot is. What sees all three cells can't be 3.
wxyz-wing:
  idea: >-
    Four cells hold four digits: a cell with two, and three cells of one house that have a digit to spare.
  spot: >-
    Take a cell with two marks. Look in a nearby house for a group with one more digit than cells, where the cell sees
    all the group's places for one of its digits.
  why: >-
    If the cell takes that digit, the group loses it and needs all its others, the cell's second digit among them. So
    that second digit is in the cell or in the group.
vwxyz-wing:
  like: wxyz-wing
  idea: >-
    Five cells hold five digits: a cell with two, and four cells of one house that have a digit to spare.
uvwxyz-wing:
  like: wxyz-wing
  idea: >-
    Six cells hold six digits: a cell with two, and five cells of one house that have a digit to spare.
simple-colouring:
  spot: >-
    Take one digit. Wherever a house has just two places for it, give them opposite colours, and spread that as far as
    it goes.
  why: >-
    One colour is all true and the other all false. A colour that sees itself is the false one, and a cell that sees
    both loses the digit.
multi-colouring:
  spot: Colour two separate clusters of one digit, and look for a cell of one that sees a cell of the other.
  why: Those two colours can't both be true, so at least one of their opposites is.
x-chain:
  spot: >-
    Draw a link across every house with just two places for a digit. String links together wherever an end of one sees
    an end of the next.
  why: >-
    If the first cell lacks the digit, its partner has it, the next cell lacks it, and so on. So one end of the chain
    has it.
grouped-x-chain:
  spot: As for an X-chain, but count the cells where a line crosses a box as one place.
  why: The digit is in one place or the other just as before, and a group rules out whatever sees all of it.
xy-chain:
  spot: >-
    Start at a cell with two marks and take one. Hop to a two-mark cell that sees it and shares that digit, and go on
    until you reach the digit that you left behind.
  why: Each cell forces the next. So the digit is at the start or at the end, and what sees both can't have it.
xy-loop:
  spot: Follow an XY-chain, and notice when its last cell sees its first.
  why: A ring can be filled in only two ways, and in both, each digit that joins two neighbours is in one of them.
alternating-chain:
  spot: >-
    Mark the either-ors: cells with two digits, and houses with two places for one. Join them where two options can't
    both be true.
  why: >-
    If the first option fails its partner holds, which breaks the next, whose partner holds. So one end is true, and
    whatever both ends rule out is false.
continuous-loop:
  spot: Follow an alternating chain, and notice when its two ends can't both be true.
  why: >-
    Round a ring, true and false take turns. So one side of every join is true, and each join rules out what both its
    sides do.
grouped-chain:
  spot: Build an alternating chain, and where it stalls, count a digit's cells where a line crosses a box as one option.
  why: A group is true if any of its cells is, so it serves as an option like any other. One end of the chain is true.
grouped-loop:
  spot: Follow a grouped chain, and notice when its two ends can't both be true.
  why: Round a ring, true and false take turns, so each join rules out what both its sides do.
als-xz:
  idea: >-
    An almost locked set (ALS) is some cells of a house with one digit to spare. Two of them that can't both have one
    digit must between them have another.
  spot: >-
    Find two such sets with two digits in common, where every place for one of those in the first set sees every place
    for it in the second.
  why: >-
    At least one set goes without that digit, and then needs all its others. So the second common digit is in one set or
    the other.
als-xy-wing:
  spot: Look for an XY-wing whose cells are groups, each with one digit more than it has cells.
  why: A set that loses one digit needs all the rest, just as a cell with two marks does. So one end has the digit.
als-chain:
  spot: >-
    Where a chain stalls, look for a few cells of a house that have one digit to spare, and that would all lose the
    digit just placed.
  why: Such a set then needs all its other digits, and any of them can carry the chain on.
als-loop:
  spot: Follow an ALS chain, and notice when its two ends can't both be true.
  why: Round a ring, true and false take turns, so each join rules out what both its sides do.
sue-de-coq:
  spot: >-
    Where a line crosses a box, look for two cells with four digits, or three with five. Match two of the digits with a
    cell in the line, and two others with a cell in the box.
  why: No digit can appear twice among all those cells, and there are as many digits as cells, so every one is used.
death-blossom:
  spot: >-
    Pick a cell with few marks. For each, find a set with one digit to spare that would lose it. The sets must share
    some other digit.
  why: Whichever digit the cell takes, one set then needs the shared digit. What sees all its places can't have it.
unique-rectangle-1:
  idea: Three corners of a rectangle in two boxes have only the same two digits, so the fourth can have neither.
  spot: Look for three cells with the same two marks, at the corners of a rectangle that lies in just two boxes.
  why: >-
    If four such cells held only two digits, swapping them would give a second solution. This relies on the puzzle
    having just one.
unique-rectangle-2:
  idea: >-
    The corners of a rectangle in two boxes have the same two digits, and some have one more, always the same. One of
    those takes it.
  spot: Find two cells with the same two marks, and complete their rectangle with cells that have just one mark more.
  why: >-
    Without the extra digit the pair could be swapped, for a second solution. So it is in a corner, and what sees all
    those corners loses it.
unique-rectangle-3:
  idea: Two corners of a rectangle have extra digits. They act as one cell, which makes a naked subset with others.
  spot: Pool the extra marks of the two corners, and look for a pair or triple with them in a house that both are in.
  why: One of the two must take an extra digit, or the pair could be swapped for a second solution.
unique-rectangle-4:
  idea: A house must put one digit of a rectangle's pair in its two busy corners, so they can't have the other.
  spot: When two corners have extra marks, check whether either digit of the pair has any other place in their house.
  why: One corner takes that digit. If the other took its partner, all four could be swapped for a second solution.
unique-rectangle-6:
  idea: Two opposite corners have only the pair, and one of its digits is an X-wing on the rectangle.
  spot: Look for equal pairs on a diagonal, and a digit with no other place in their rows and columns.
  why: >-
    That digit takes one diagonal. On the busy one it would force the other digit into both plain corners, and all four
    could be swapped.
hidden-rectangle:
  idea: >-
    One corner has only the pair, and the opposite corner's row and column have no other place for one of its digits.
  spot: Start from a cell with two marks, and look at the far corner of each rectangle that has them.
  why: >-
    If the far corner took the other digit, both its neighbours would take this one, and all four could be swapped for a
    second solution.
avoidable-rectangle:
  idea: A rectangle in two boxes can't end with two digits that could be swapped, even if you have filled some of it.
  spot: Look for a rectangle with no given in it, where you have written two or three corners with only two digits.
  why: Nothing printed would tell that arrangement from its swap, so the puzzle would have two solutions.
unique-loop:
  spot: >-
    Look for a ring of cells with the same two marks, two to each row, column and box that it visits, and one or two
    with extras.
  why: With only those two digits the whole ring could be swapped, for a second solution.
bug-plus-1:
  spot: >-
    Late in a solve, when every cell has two marks but one that has three, find its digit that appears three times in
    its row.
  why: Without that digit, each would have two places in every house, and any solution could be swapped for a second.
bug-plus-n:
  spot: >-
    Late in a solve, when only a few cells have more than two marks, find in each the digits that appear three times in
    its houses.
  why: Without all of those, any solution could be swapped for a second. So at least one is true.
