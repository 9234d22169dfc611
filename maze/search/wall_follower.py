from maze.model.bits import CAME
from maze.search.base import NONE, Search
from maze.search.frontier import Deque


class WallFollower(Search):
    """Keeps one hand on the wall: turn that way if you can, else the least away from it."""

    def begin(self) -> None:
        self.frontier = Deque(is_stack=True)  # stays empty: the walker remembers nothing
        self.turn = 1 if self.options.hand == "right" else 3
        self.next, self.first_move = self.start, NONE
        self.heading = 0
        for heading in (3, 2, 1, 0):  # face so that the hand touches a wall
            if not self.can_go(self.start, (heading + self.turn) % 4):
                self.heading = heading

    def step(self) -> bool:
        node = self.next
        self.visit(node)
        if self.is_goal(node):
            return self.arrive(node)
        for away in range(4):
            heading = (self.heading + self.turn * (5 - away)) % 4
            if self.can_go(node, heading):
                return self.go(node, heading)
        return False

    def can_go(self, node: int, heading: int) -> bool:
        return self.cells[self.cell_of(node)] >> heading & 1 == 1

    def go(self, node: int, heading: int) -> bool:
        self.heading = heading
        self.next = (node & ~CAME) + 16 * self.offsets[heading] + 1 + heading
        if self.next == self.first_move:  # from here on it would only repeat itself
            self.gave_up = True
        elif self.first_move == NONE:
            self.first_move = self.next
        return not self.gave_up
