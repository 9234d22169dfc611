from maze.search.base import Search
from maze.search.frontier import Deque


class DepthFirst(Search):
    """Takes the cell that was found last, so it follows one passage as far as it goes."""

    def begin(self) -> None:
        self.mark_on_push = self.options.mark != "pop"
        self.stack = self.frontier = Deque(is_stack=True)
        self.discover(self.start)
        self.stack.push(self.start)

    def step(self) -> bool:
        node = self.stack.pop_newest()
        if self.visit(node):
            if self.is_goal(node):
                return self.arrive(node)
            for neighbour in self.neighbours(node):
                if not self.is_marked(neighbour):
                    if self.stop_on_sight and self.is_goal(neighbour):
                        return self.arrive(neighbour)
                    self.discover(neighbour)
                    self.stack.push(neighbour)
        return self.stack.length > 0
