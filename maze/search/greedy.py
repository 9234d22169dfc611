from maze.search.best_first import BestFirst


class Greedy(BestFirst):
    """Takes the cell that looks nearest to the goal, whatever it cost to get there."""

    def begin(self) -> None:
        self.mark_on_push = self.options.mark != "pop"
        self.begin_with(self.options.heuristic, ties="oldest", only_rises=False)

    def step(self) -> bool:
        node = self.queue.pop()
        self.visit(node)
        if self.is_goal(node):
            return self.arrive(node)
        for neighbour in self.neighbours(node):
            if not self.is_marked(neighbour):
                self.enqueue(neighbour, self.estimate(neighbour))
        return self.anyone_waits()
