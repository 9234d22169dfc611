"""What the searches with a priority queue share: estimates, ties and stale entries."""

from maze.model.bits import CAME
from maze.search.base import ROOT_TWO, Search
from maze.search.frontier import PriorityQueue

ZERO, MANHATTAN, EUCLIDEAN, OCTILE, CHEBYSHEV = 0, 1, 2, 3, 4
NEWEST, OLDEST, NEAREST, POSITION = 0, 1, 2, 3
MOST_TARGETS = 16  # more goals than this are estimated as one box round them all


class BestFirst(Search):
    queue: PriorityQueue

    def begin_with(self, heuristic: str, ties: str, only_rises: bool) -> None:
        """Queue the start. `only_rises` promises that a cheaper node is never found later."""
        if heuristic == "auto":
            heuristic = "octile" if self.diagonal else "manhattan"
        if self.options.ties != "auto":
            ties = self.options.ties
        self.heuristic = ("zero", "manhattan", "euclidean", "octile", "chebyshev").index(heuristic)
        self.ties = ("newest", "oldest", "nearest", "position").index(ties)
        self.layers, self.rows, self.cols = self.maze.size
        self.pushes = 0
        self.aim()
        whole_numbers = not self.diagonal and self.heuristic in (ZERO, MANHATTAN, CHEBYSHEV)
        if only_rises and whole_numbers and self.ties <= OLDEST:
            self.queue = PriorityQueue(False, self.ties == NEWEST, int(self.estimate(self.start)))
        else:
            self.queue = PriorityQueue(True, False, 0)
        self.frontier = self.queue
        self.enqueue(self.start, self.estimate(self.start))
        self.queue.peek()

    def aim(self) -> None:
        """Give each goal a box: its lowest and highest layer, row and column."""
        goals = self.maze.goal_cells
        self.targets = len(goals) if len(goals) <= MOST_TARGETS else 1
        self.boxes = [self.size, 0] * (3 * MOST_TARGETS)
        for i in range(len(goals)):
            box, line = 6 * (i % self.targets), goals[i] // self.cols
            self.widen(box, line // self.rows)
            self.widen(box + 2, line % self.rows)
            self.widen(box + 4, goals[i] % self.cols)

    def widen(self, side: int, at: int) -> None:
        self.boxes[side] = min(self.boxes[side], at)
        self.boxes[side + 1] = max(self.boxes[side + 1], at)

    def estimate(self, node: int) -> float:
        """The distance to the nearest goal if there were no walls."""
        if self.heuristic == ZERO:
            return 0
        cell = self.cell_of(node)
        row, col, layer = cell // self.cols, cell % self.cols, 0
        if self.layers > 1:
            layer, row = row // self.rows, row % self.rows
        if self.targets == 1 and self.layers == 1:
            return self.distance(self.gap(row, 2), self.gap(col, 4), 0)
        nearest = 1e18
        for target in range(self.targets):
            down, across = self.gap(row, 6 * target + 2), self.gap(col, 6 * target + 4)
            nearest = min(nearest, self.distance(down, across, self.gap(layer, 6 * target)))
        return nearest

    def gap(self, at: int, side: int) -> int:
        return max(self.boxes[side] - at, at - self.boxes[side + 1], 0)

    def distance(self, down: int, across: int, layers: int) -> float:
        if self.heuristic == MANHATTAN:
            return down + across + layers
        if self.heuristic == OCTILE:
            return max(down, across) + (ROOT_TWO - 1) * min(down, across) + layers
        if self.heuristic == CHEBYSHEV:
            return max(down, across) + layers
        squares = 1.0 * down * down + 1.0 * across * across + 1.0 * layers * layers
        millionths = int(squares**0.5 * 2**20)  # rounded as ROOT_TWO is
        return millionths / 2.0**20

    def is_cheaper(self, node: int, cost: float) -> bool:
        """Whether this beats the route by which the cell already waits. A large maze keeps no
        costs: there the cell waits twice, and the dearer entry is dropped when its turn comes."""
        if not self.noting:
            return True
        if 0 < self.cost_so_far[node >> 4] <= cost:
            return False
        self.cost_so_far[node >> 4] = cost
        return True

    def enqueue(self, node: int, priority: float) -> None:
        self.discover(node)
        self.pushes += 1
        if self.ties == NEAREST:  # and of those, the oldest
            tie = self.estimate(node) + self.pushes / 2.0**32
        elif self.ties == POSITION:
            tie = 16.0 * self.cell_of(node) + (node & CAME)
        else:
            tie = -self.pushes if self.ties == NEWEST else self.pushes
        self.queue.push(node, priority, tie)

    def anyone_waits(self) -> bool:
        """Drop entries whose cell was reached by a cheaper route; true if any entry remains."""
        while self.queue.length > 0:
            node = self.queue.peek()
            if self.mark_on_push or not self.is_marked(node):
                return True
            self.queue.pop()
        return False

    def heuristic_at(self, cell: int) -> float:
        return self.estimate(cell * 16)
