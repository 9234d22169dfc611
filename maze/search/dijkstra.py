from maze.search.best_first import BestFirst


class Dijkstra(BestFirst):
    """Takes the cell that is cheapest to reach from the start."""

    def begin(self) -> None:
        self.mark_on_push = self.options.mark == "push"
        self.begin_with(heuristic="zero", ties="oldest", only_rises=True)

    def step(self) -> bool:
        node = self.queue.pop()
        self.visit(node)
        if self.is_goal(node):
            return self.arrive(node)
        cost_so_far = self.queue.lowest
        for neighbour in self.neighbours(node):
            cost = cost_so_far + self.price(neighbour)
            if not self.is_marked(neighbour) and self.is_cheaper(neighbour, cost):
                self.enqueue(neighbour, cost)
        return self.anyone_waits()
