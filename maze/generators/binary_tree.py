from maze.generators.base import Generator
from maze.model.bits import LEFT, PREVIOUS_LAYER, UP


class BinaryTree(Generator):
    """Each room opens upwards or to the left, by the toss of a coin: a strong diagonal grain."""

    def begin(self) -> None:
        self.join(0)
        self.room = 0

    def step(self) -> bool:
        moves = self.ways[self.room] & (1 << UP | 1 << LEFT | 1 << PREVIOUS_LAYER)
        if moves:
            self.carve(self.room, self.pick(moves))
        self.room += 1
        return self.room < self.rooms
