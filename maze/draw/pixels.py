"""Colours the pixels in view. Its cost goes by their number, not by the size of the maze."""

from array import array

from maze.model.bits import LEFT, MINE, OPEN, UP

# Kinds of ground; 0 is a wall, and 1 to 15 are floors by their cost.
MINED_FLOOR, BLENDED, OUTSIDE = 16, 17, 22


def leave_room(samples: "array[int]", stride: int, side: int) -> int:
    """Move samples off the last row or column, so that each has a next one; say how far that is."""
    if side == 1:
        return 0
    for i in range(len(samples)):
        if samples[i] >= 0 and samples[i] // 2 // stride % side == side - 1:
            samples[i] -= 2 * stride
    return stride


class Painter:
    """A pixel shows the cell `downs[y] + acrosses[x]`, halved: the lowest bit of each says that
    the pixel lies on the cell's upper or left side. A negative number is outside the maze."""

    def __init__(self, cells: bytes, costs: bytes, marks: bytes, colours: "array[int]") -> None:
        self.cells, self.costs, self.marks, self.colours = cells, costs, marks, colours

    def paint(self, out: memoryview, downs: "array[int]", acrosses: "array[int]") -> None:
        width = len(acrosses)
        for y in range(len(downs)):
            down = downs[y]
            for x in range(width):
                across = acrosses[x]
                cell = (down >> 1) + (across >> 1)
                if down < 0 or across < 0 or cell >= len(self.cells):
                    shade = 8 * OUTSIDE
                elif (down | across) & 1 and self.is_walled(cell, down & 1, across & 1):
                    shade = 0
                else:
                    shade = 8 * self.ground(cell) + self.look(cell)
                out[y * width + x] = self.colours[shade]

    def blend(
        self, out: memoryview, downs: "array[int]", acrosses: "array[int]", right: int, below: int
    ) -> None:
        """From afar a pixel stands for four cells: one alone would make false patterns."""
        width, count = len(acrosses), len(self.cells)
        for y in range(len(downs)):
            down = downs[y]
            for x in range(width):
                cell = (down >> 1) + (acrosses[x] >> 1)
                if (down | acrosses[x]) < 0 or cell >= count:
                    out[y * width + x] = self.colours[8 * OUTSIDE]
                else:
                    out[y * width + x] = self.colours[self.mixed(cell, right, below)]

    def mixed(self, cell: int, right: int, below: int) -> int:
        """How many of the four cells are walls, and the strongest of their looks."""
        floors = mark = 0
        for corner in range(4):
            at = cell + (corner & 1) * right + (corner >> 1) * below
            floors += self.cells[at] >> 7
            mark = max(mark, self.marks[at]) if len(self.marks) else 0
        return 8 * (BLENDED + 4 - floors) + (mark >> 5)

    def is_walled(self, cell: int, top: int, left: int) -> bool:
        return (top & left) == 1 or not self.cells[cell] >> (UP if top else LEFT) & 1

    def ground(self, cell: int) -> int:
        if self.cells[cell] & MINE:
            return MINED_FLOOR
        return (self.cells[cell] // OPEN) * (self.costs[cell] if len(self.costs) else 1)

    def look(self, cell: int) -> int:
        return self.marks[cell] >> 5 if len(self.marks) else 0
