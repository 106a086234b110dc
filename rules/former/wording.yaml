# Rules as earlier releases worded them. Links that were written then still hold these sentences.
extensions-loop:
  - An arm is a straight line of bridges from an island. A number is the total length of its arms.
extensions-network:
  - An arm is a straight line of bridges from an island. A number is the total length of its arms.
balls-on-hills:
  - Draw one loop of walls along the borders of cells. It never branches or touches itself, and may use the frame.
  - A ball's arrow is its own "down", and the wall or frame on that side is its floor. With no floor, it falls.
  - From a floor it may roll off at an end where the line turns down (a cliff), one cell sideways and one down.
  - Its number is the most rows that it can drop. Balls ignore each other.
balls-in-pockets:
  - Draw one curve of walls along inner borders, which never branches or touches itself.
  - It is either a closed loop or has both its ends on the frame, so that it cuts the grid in two.
  - A ball's arrow is its own "down", and the wall or frame on that side is its floor. With no floor, it falls.
  - From a floor it may roll off at an end where the line turns down (a cliff), one cell sideways and one down.
  - Its number is the most rows that it can drop. Balls ignore each other.
highways:
  - Share the cells, all but the moons, among connected galaxies, each symmetric about its one numbered planet.
  - A highway runs from a planet through its galaxy, and then onto a moon, or through one other galaxy to its planet.
  - It has two cells or more in each of those galaxies, visits no cell twice, and crosses no belt or other highway.
  - The highways join all the planets and moons into one network.
compass-construction:
  - Cut the grid into connected regions, each with one arrow and as many cells as a row.
  - Each row, column and region holds every digit once.
  - An arrow's digit counts the cells of its region that are ahead of it, that is, level with it or further on.
  - A region without its arrow cell is a connected piece. No two pieces have the same shape, or the same sum.
bearings:
  - Fill the grid so that each row, column and box holds every digit once. Boxes are numbered in reading order.
  - The digits 1 to 8 stand for the points of the compass, clockwise from one that is to be found. A 9 points nowhere.
  - A circled digit other than 9 starts a trail of so many steps, each going where the digit underfoot points.
  - Trails stay on the grid, enter no circle, share no cell and do not cross one another.
  - An end of a line has a signpost just when its digit is the number of that line's cells on trails.
chaos:
  - Cut the grid into connected regions, each with as many cells as a row. Any walls that are given part two regions.
  - Fill it so that each row, column and region holds every digit once.
