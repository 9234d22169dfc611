from maze.search.base import Search
from maze.search.frontier import Deque


class Backtrack(Search):
    """Recursion with a stack of its own: call on the first new neighbour, return if none."""

    def begin(self) -> None:
        self.calls = self.frontier = Deque(is_stack=True)

    def step(self) -> bool:
        if self.calls.length == 0:
            return self.advance(self.start)
        node = self.calls.newest()
        for neighbour in self.neighbours(node):
            if not self.is_marked(neighbour):
                return self.advance(neighbour)
        self.retreat(self.calls.pop_newest())
        return self.calls.length > 0

    def advance(self, node: int) -> bool:
        self.visit(node)
        self.discover(node)
        self.calls.push(node)
        if self.is_goal(node):
            return self.arrive(node)
        return True
