name: Tents
credit: Léon Balmaekers
usual-size: [8, 8]
generate: {holes: 0.3}
without: [by-the-rule, ways-to-obey]
cells: [tent, grass]
symbols: {tree: T}
holes: tree
rules:
  - Pitch tents in empty cells, each sharing a side with its tree.
  - say: Each tree has a tent of its own beside it, and there are no other tents.
    must: matched(tree, tent)
  - say: Tents never touch, even at a corner.
    each: tent
    must: not any(tent, around)
  - say: A number counts the tents in its row or column.
    each: outside
    must: count(tent, ahead) == number
