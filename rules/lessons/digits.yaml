# Written rules about digits: those that keep digits apart, and those that do arithmetic.
allowed-digits:
  spot: Before anything else, read off what the rules leave to each cell. Start with the cells that they limit most.
  why: The rule forbids the other digits there, whatever the rest of the grid holds.
rest-are-blank:
  spot: After writing a digit, check whether its row, column or region now has them all.
  why: Any further digit there would be a repeat.
keep-apart:
  spot: Each time that you write a digit, count out its reach in every direction, and rub it out of those cells.
  why: A second copy in any of them would be closer than the rule allows.
sees-every-place:
  spot: >-
    Find a digit with two or three places left in a region or line. Then look just outside, for a cell that is close to
    all of them.
  why: One of those places must take the digit, and whichever does rules it out of that cell.
last-in-sum:
  spot: After writing a digit, look at each sum that it is in, for one with a single free cell.
  why: That cell must make up what the written digits leave of the total.
crossing-sums:
  spot: Look where a very small sum crosses a very large one, and above all at unique sums, which have just one combination.
  why: The shared cell holds a digit of both sums, and only one digit is in a combination of each.
digit-combinations:
  spot: >-
    Look for a sum that is very small or very large for its cells, or a product with a large prime in it. Take off what
    is written, and list the ways.
  why: The cells hold one of those combinations, so a digit that is in none of them is out.
partner-digit:
  spot: When a cell is written in or loses a mark, look at each cell that a rule ties to it.
  why: A digit can stay only if some digit of the other cell goes with it.
sum-limits:
  spot: Add up the most that a total's cells could give, and then the least. Look closer if either is near the total.
  why: The other cells can do no more than that to help, so this one must make up the gap.
subset-sums:
  spot: Take off what is settled, and list the sets of the amounts on offer that make the rest.
  why: One of those sets is the true one, so whatever they all agree on holds.
crossing-subsets:
  spot: Where two totals with few ways cross, compare the amounts that each could take from the shared cell.
  why: The cell counts in both totals or in neither, so it can give only an amount that both can use.
combination-fit:
  spot: When a cell of a clue loses a mark, go through the combinations again, and try to deal each to the cells.
  why: A digit can stay only if the other cells can complete a combination with it.
required-digit:
  spot: Write out a clue's combinations, and look for a digit that is in them all.
  why: That digit is in one of the clue's cells, so a cell that sees all its places there can't have it.
no-remainder:
  spot: Where a clue has too many combinations to list, try the highest or the lowest mark of one cell.
  why: The other cells would have to make up the rest, and no combination for that fits them.
claimed-combination:
  spot: Follow a digit along a row, column or region, and notice when all its places belong to one clue.
  why: The digit must go in one of them, so the clue's combination includes it.
starving-combination:
  spot: Compare a clue's combinations with a cell or a clue that sees all of it, and that has few choices left.
  why: A combination that took all of those choices would leave nothing to write there.
left-over-sum:
  spot: Look for rows, columns or regions that sums nearly fill, with only a cell or two missed or sticking out.
  why: Each holds every digit once, so its total is known. The odd cells make up the difference.
sum-difference:
  spot: Look for a corner of the grid whose free cells are joined to the rest by a single cell.
  why: >-
    Every other cell there is counted once by each set of sums, so the two totals differ by just the digit of that one.
digits-in-use:
  spot: Count the cells, and list the sets of different digits that add up to that number.
  why: Each digit that is used fills as many cells as it counts, and between them they fill them all.
room-to-count:
  spot: Start with the largest digit, and count how few rows, columns and boxes hold all its places.
  why: Each of those has room for only one copy, and the digit needs as many copies as it counts.
