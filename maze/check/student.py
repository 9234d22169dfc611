"""Runs a student's `solve(maze)` in the page's worker. It imports nothing else of ours."""

import json
import linecache
import traceback
from array import array
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

FILE = "solver.py"
MOST_LOOKS, MOST_PATH, MOST_PRINTED = 1_000_000, 2_000_000, 20_000
Cell = tuple[int, ...]


class Maze:
    """What `solve` is given. Cells are (row, column), or (layer, row, column)."""

    def __init__(self, facts: dict[str, Any], cells: bytes, costs: bytes) -> None:
        self.layers, self.rows, self.cols = facts["size"]
        self.start, self.goals = tuple(facts["start"]), [tuple(goal) for goal in facts["goals"]]
        self.goal, self.lives = self.goals[0], facts["lives"]
        self._deltas, self._cells, self._costs = facts["deltas"], cells, costs
        self._looks = array("i")

    def _number(self, cell: Iterable[int]) -> int:
        layer, row, col = (0, *cell) if self.layers == 1 else cell
        inside = 0 <= layer < self.layers and 0 <= row < self.rows and 0 <= col < self.cols
        return int((layer * self.rows + row) * self.cols + col) if inside else -1

    def _look(self, cell: Iterable[int]) -> int:
        number = self._number(cell)
        if number >= 0 and len(self._looks) < MOST_LOOKS:
            self._looks.append(number)
        return self._cells[number] if number >= 0 else 0

    def is_open(self, cell: Cell) -> bool:
        return self._look(cell) >= 128

    def neighbours(self, cell: Cell) -> list[Cell]:
        exits = self._look(cell)
        return [
            tuple(at + by for at, by in zip(cell, delta[-len(cell) :], strict=True))
            for move, delta in enumerate(self._deltas)
            if exits >> move & 1
        ]

    neighbors = neighbours

    def is_mine(self, cell: Cell) -> bool:
        return self._number(cell) >= 0 and bool(self._cells[self._number(cell)] & 64)

    def cost(self, cell: Cell) -> int:
        return self._costs[self._number(cell)] if self._costs else 1


class Output:
    """Passes prints on at once, so that they show even if the program never ends."""

    def __init__(self, send: Callable[[str], None]) -> None:
        self.send, self.room, self.line = send, MOST_PRINTED, ""

    def write(self, text: str) -> int:
        if self.room > 0:
            self.line += text[: self.room]
            self.room -= len(text) + 5 * text.count("\n")
            if self.room <= 0:
                self.line += "\n(The rest of the output is not shown.)\n"
            if "\n" in self.line:
                self.flush()
        return len(text)

    def flush(self) -> None:
        if self.line:
            self.send(self.line)
        self.line = ""


def as_path(result: Any) -> list[list[int]] | None:
    try:
        path = [
            [int(at) for at in cell][:4]
            for cell, _ in zip(result or (), range(MOST_PATH), strict=False)
        ]
    except (TypeError, ValueError):
        raise TypeError(
            f"solve must return a list of cells, or None, and not {result!r:.60}"
        ) from None
    return path or None


def run(
    code: str, facts: str, cells: bytes, costs: bytes, send: Callable[[str], None]
) -> tuple[str, bytes]:
    """The outcome as JSON, and the numbers of the cells that were looked at."""
    maze, names = Maze(json.loads(facts), cells, costs), {"__name__": "solver"}
    linecache.cache[FILE] = len(code), None, code.splitlines(keepends=True), FILE
    output = Output(send)
    try:
        with redirect_stdout(output), redirect_stderr(output):
            exec(compile(code, FILE, "exec"), names)
            solve: Any = names.get("solve")
            if not callable(solve):
                raise NameError("the program must define solve(maze)")
            outcome: dict[str, Any] = {"path": as_path(solve(maze))}
    except BaseException as error:
        traceback.clear_frames(error.__traceback__)  # after a MemoryError, this makes room
        names.clear()
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename == FILE]
        line = report.stack[-1].lineno if report.stack else getattr(error, "lineno", None)
        outcome = {
            "error": "".join(report.format())[-4000:],
            "line": line,
            "kind": type(error).__name__,
        }
    output.flush()
    return json.dumps(outcome), maze._looks.tobytes()
