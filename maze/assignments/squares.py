"""A worklist that is stepped by hand. The answer is a list of positions."""

from collections.abc import Iterator

from maze.assignments.assignment import NO_SOLUTION, Assignment
from maze.formats.description import Reading
from maze.search.solution import Solution


def output(read: Reading, solution: Solution) -> Iterator[bytes]:
    if not solution.solved:
        return iter([NO_SOLUTION])
    return map(b"(%d,%d)\n".__mod__, read.maze.positions(read.maze.cells_along(solution.route)))


ASSIGNMENT = Assignment(
    "squares",
    "a stack, and the path as positions",
    ("dfs", "bfs"),
    {"mark": "push"},
    output,
    lambda solution: 10 * len(solution.route),
)
