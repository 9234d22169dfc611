from maze.generators.base import Generator
from maze.model.bits import WAITING


class Backtracker(Generator):
    """Digs at random, and backs up when it is stuck: long, winding corridors."""

    def begin(self) -> None:
        self.room = 0
        self.join(0)

    def step(self) -> bool:
        moves = self.towards(self.room, 0)
        if moves:
            move = self.pick(moves)
            self.room = self.carve(self.room, move)
            self.state[self.room] |= move  # the way back
            self.show(self.room, WAITING)
        elif self.room == 0:
            return False
        else:
            self.show(self.room, 0)
            self.room -= self.to_room[self.state[self.room] & 7]
        return True
