from maze.model.bits import CAME, ROOT
from maze.model.moves import OPPOSITE
from maze.search.base import Search
from maze.search.frontier import Deque


class Tremaux(Search):
    """Chalks each passage it walks, and turns back when a new passage leads to an old cell."""

    def begin(self) -> None:
        self.trail = self.frontier = Deque(is_stack=True)  # the passages chalked just once
        self.chalk = bytearray(self.size)
        self.opposite = list(OPPOSITE)
        self.been_here = False

    def step(self) -> bool:
        if self.trail.length == 0:
            return self.walk(self.start)
        node = self.trail.newest()
        if self.been_here:
            self.been_here = False
            self.turn_back(self.trail.pop_newest())
            return True
        for neighbour in self.neighbours(node):
            if not self.is_chalked(node, neighbour):
                return self.walk(neighbour)
        self.retreat(self.trail.pop_newest())
        return self.trail.length > 0

    def walk(self, node: int) -> bool:
        self.been_here = not self.visit(node)
        self.trail.push(node)
        if node & CAME != ROOT:
            move = (node & CAME) - 1
            self.chalk[(node >> 4) - self.offsets[move]] |= 1 << move
            self.chalk[node >> 4] |= 1 << self.opposite[move]
        if self.is_goal(node):
            return self.arrive(node)
        return True

    def is_chalked(self, node: int, neighbour: int) -> bool:
        return self.chalk[node >> 4] >> (neighbour & CAME) - 1 & 1 == 1
