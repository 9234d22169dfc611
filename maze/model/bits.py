"""What the bytes mean: a maze has one for each cell, and so has a run over it."""

# Moves. Bit `1 << move` of a cell is set when that move leads out of it.
UP, RIGHT, DOWN, LEFT, PREVIOUS_LAYER, NEXT_LAYER = 0, 1, 2, 3, 4, 5
# Diagonal moves have no bit: they follow from the straight ones.
UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, UP_LEFT = 6, 7, 8, 9
EXITS, MINE, OPEN = 63, 64, 128
FLOOR = 191  # open on every side, until `link` has looked at its neighbours

# Marks. The low bits say how a search came to the cell: 0 not yet, 1 + a move, or ROOT.
CAME, ROOT, GOAL = 15, 15, 16
# The high bits say how the cell looks.
LOOK, WAITING, TAKEN, FROM_GOAL = 224, 32, 64, 128
VISITED, SPENT, ON_PATH = 96, 64, 192

MAX_CELLS = 128_000_000
