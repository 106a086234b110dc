id: kropki-sudoku
extends: sudoku
name: Kropki Sudoku
rules:
  - Fill the grid so that each row, column and box holds every digit once.
  - A white dot (o) joins consecutive digits, and a black dot (*) a digit and its double.
mechanics:
  - kropki
