from maze.generators.base import Generator
from maze.model.bits import RIGHT, UP


class Sidewinder(Generator):
    """Digs runs to the right, and opens each run upwards once: the top row is one corridor."""

    def begin(self) -> None:
        self.join(0)
        self.room = self.run_start = 0

    def step(self) -> bool:
        top_row = self.room < self.cols
        if self.ways[self.room] >> RIGHT & 1 and (top_row or self.below(2)):
            self.carve(self.room, RIGHT)
        else:
            if not top_row:
                self.carve(self.run_start + self.below(self.room - self.run_start + 1), UP)
            self.run_start = self.room + 1
        self.room += 1
        return self.room < self.rooms
