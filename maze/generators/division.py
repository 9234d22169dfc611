from maze.generators.base import Generator, numbers
from maze.model.bits import DOWN, FLOOR, RIGHT


class Division(Generator):
    """Begins with one hall, and parts each hall by a wall with one gap: long straight walls."""

    def begin(self) -> None:
        width = self.stride * (self.cols - 1) + 1
        for row in range(self.stride * (self.rows - 1) + 1):
            first = row * self.cell_cols
            self.cells[first : first + width] = bytes([FLOOR]) * width
        self.halls, self.count = numbers(3 * (self.rows + self.cols)), 0
        self.add_hall(0, self.rows, self.cols)

    def step(self) -> bool:
        if self.count > 0:
            self.count -= 3
            corner = self.halls[self.count]
            high, wide = self.halls[self.count + 1], self.halls[self.count + 2]
            if self.below(high + wide) < high:
                cut = 1 + self.below(high - 1)
                self.build(corner + (cut - 1) * self.cols, wide, RIGHT, DOWN)
                self.add_hall(corner + cut * self.cols, high - cut, wide)
                self.add_hall(corner, cut, wide)
            else:
                cut = 1 + self.below(wide - 1)
                self.build(corner + cut - 1, high, DOWN, RIGHT)
                self.add_hall(corner + cut, high, wide - cut)
                self.add_hall(corner, high, cut)
        return self.count > 0

    def add_hall(self, corner: int, high: int, wide: int) -> None:
        if high > 1 and wide > 1:
            self.halls[self.count], self.halls[self.count + 1] = corner, high
            self.halls[self.count + 2] = wide
            self.count += 3

    def build(self, room: int, length: int, along: int, side: int) -> None:
        """A wall on one `side` of so many rooms."""
        first, gap = self.cell_of_room(room), self.stride * self.below(length)
        for place in range(self.stride * (length - 1) + 1):
            cell = first + place * self.to_cell[along]
            if place == gap:
                self.current = cell
            elif self.thin:
                self.ground[cell] &= ~(1 << side)
                self.ground[cell + self.to_cell[side]] &= ~(1 << self.opposite[side])
            else:
                self.ground[cell + self.to_cell[side]] = 0
