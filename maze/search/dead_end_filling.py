from maze.model.bits import OPEN, ROOT, WAITING
from maze.model.work import Work, pieces
from maze.search.base import Search
from maze.search.frontier import Deque


class DeadEndFilling(Search):
    """Fills each dead end back to its junction, then walks what remains breadth first."""

    def begin(self) -> None:
        self.queue = self.frontier = Deque(is_stack=False)
        self.filling = True

    def step(self) -> bool:
        node = self.queue.pop_oldest()
        self.visit(node)
        if self.filling:
            self.fill(node)
            for neighbour in self.neighbours(node):
                if not self.is_marked(neighbour):
                    self.add_if_dead_end(neighbour)
            self.walk_if_all_filled()
        elif self.is_goal(node):
            return self.arrive(node)
        else:
            for neighbour in self.neighbours(node):
                if not self.is_marked(neighbour):
                    self.add(neighbour)
        return self.queue.length > 0

    def add(self, node: int) -> None:
        self.discover(node)
        self.queue.push(node)

    def add_if_dead_end(self, node: int) -> None:
        is_end = self.is_goal(node) or node >> 4 == self.start >> 4
        if not is_end and not self.marks[node >> 4] & WAITING and self.ways_out(node) <= 1:
            self.add(node | ROOT)

    def ways_out(self, node: int) -> int:
        count = 0
        for neighbour in self.neighbours(node):
            count += not self.is_marked(neighbour)
        return count

    def walk_if_all_filled(self) -> None:
        if self.queue.length == 0:
            self.filling, self.mark_on_push = False, True
            self.add(self.start)

    def prepare(self) -> Work[None]:
        for first, last in pieces(self.size):
            self.find_dead_ends(first, last)
            yield last / self.size
        self.walk_if_all_filled()

    def find_dead_ends(self, first: int, last: int) -> None:
        for cell in range(first, last):
            if self.cells[cell] & OPEN:
                self.add_if_dead_end(cell * 16)
