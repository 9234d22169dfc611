from maze.search.base import Search
from maze.search.frontier import Deque


class BreadthFirst(Search):
    """Takes the cell that has waited longest, so cells come out nearest first."""

    def begin(self) -> None:
        self.mark_on_push = self.options.mark != "pop"
        self.queue = self.frontier = Deque(is_stack=False)
        self.discover(self.start)
        self.queue.push(self.start)

    def step(self) -> bool:
        node = self.queue.pop_oldest()
        if self.visit(node):
            if self.is_goal(node):
                return self.arrive(node)
            for neighbour in self.neighbours(node):
                if not self.is_marked(neighbour):
                    if self.stop_on_sight and self.is_goal(neighbour):
                        return self.arrive(neighbour)
                    self.discover(neighbour)
                    self.queue.push(neighbour)
        return self.queue.length > 0
