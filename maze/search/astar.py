from maze.search.best_first import BestFirst


class AStar(BestFirst):
    """Takes the cell with the lowest f: the cost so far, g, plus the estimate to the goal, h."""

    def begin(self) -> None:
        self.mark_on_push = self.options.mark == "push"
        self.begin_with(self.options.heuristic, ties="newest", only_rises=True)

    def step(self) -> bool:
        node = self.queue.pop()
        self.visit(node)
        if self.is_goal(node):
            return self.arrive(node)
        cost_so_far = self.queue.lowest - self.estimate(node)
        for neighbour in self.neighbours(node):
            cost = cost_so_far + self.price(neighbour)
            if not self.is_marked(neighbour) and self.is_cheaper(neighbour, cost):
                self.enqueue(neighbour, cost + self.estimate(neighbour))
        return self.anyone_waits()
