from array import array

from maze.generators.base import Generator
from maze.model.bits import DOWN, RIGHT


class Eller(Generator):
    """Works a row at a time, and remembers only which of that row's rooms are connected.

    Connected rooms form a ring, in order from left to right, through `before` and `after`.
    """

    def begin(self) -> None:
        self.join(0)
        self.room = 0
        self.before, self.after = array("i", range(self.cols)), array("i", range(self.cols))

    def step(self) -> bool:
        col, last_row = self.room % self.cols, self.room >= self.rooms - self.cols
        apart = col + 1 < self.cols and self.after[col] != col + 1
        if apart and (last_row or self.below(2)):
            self.carve(self.room, RIGHT)
            self.put_next(self.before[col + 1], self.after[col])
            self.put_next(col, col + 1)
        if not last_row:
            if self.after[col] == col or self.below(2):  # every ring must go on downwards
                self.carve(self.room, DOWN)
            else:
                self.put_next(self.before[col], self.after[col])
                self.put_next(col, col)
        self.room += 1
        return self.room < self.rooms

    def put_next(self, col: int, following: int) -> None:
        self.after[col], self.before[following] = following, col
