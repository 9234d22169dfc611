"""A search's last step, as a sentence and as a row of the trace table."""

from collections.abc import Iterator
from typing import NamedTuple

from maze.model.bits import CAME, FROM_GOAL, LOOK, ROOT, VISITED
from maze.model.moves import NAMES, show
from maze.search.base import FILLED, NONE, RETREATED, TOOK_AGAIN, Search
from maze.search.best_first import BestFirst
from maze.search.solution import number
from maze.search.table import Algorithm

TRACE_COLUMNS = "step\ttaken\tadded\tfrontier\n"
PRIORITY = {"dijkstra": "g", "astar": "f", "greedy": "h"}
VERBS = {"Stack": ("Popped", "Pushed"), "Queue": ("Dequeued", "Enqueued")}


class Entry(NamedTuple):
    cell: int
    text: str
    is_new: bool


class Story:
    def __init__(self, search: Search, algorithm: Algorithm) -> None:
        self.search, self.algorithm, self.maze = search, algorithm, search.maze
        self.cell = search.cell

    def lives(self, node: int) -> int:
        return self.search.options.lives - (node >> 4) // len(self.maze.cells)

    def name(self, node: int) -> str:
        hearts = f"♥{self.lives(node)}" if self.maze.mined else ""
        return show(self.maze.position(self.cell(node))) + hearts

    def added(self) -> list[int]:
        return self.search.added[: min(self.search.added_count, 10)] if self.search.steps else []

    def frontier(self, limit: int) -> list[Entry]:
        """What waits, starting with the next to leave."""
        search, added = self.search, self.added()
        entries = search.frontier.entries(limit)
        letter = PRIORITY.get(self.algorithm.name)
        if letter is None:
            return [Entry(self.cell(node), self.name(node), node in added) for node, _ in entries]
        best: dict[int, Entry] = {}  # a cell that was queued again counts once
        for node, priority in entries:
            if search.mark_on_push or not search.marks[node >> 4] & CAME:
                text = f"{self.name(node)} {letter}={number(priority, 2)}"
                best.setdefault(node >> 4, Entry(self.cell(node), text, node in added))
        return list(best.values())

    def caption(self) -> str:
        search = self.search
        if search.steps == 0:
            return f"The search will begin at {self.name(search.start)}."
        ending = ""
        if not search.running:
            ending = " Nothing is left to try, so there is no path."
            if search.gave_up:
                ending = " From here it would only repeat itself, so it gives up."
            elif (
                self.algorithm.name == "bidirectional" and search.goal != NONE and search.steps > 1
            ):
                ending = " The two searches have met."
            elif search.goal != NONE:
                seen = search.goal != search.current
                ending = (
                    f" The goal {self.name(search.goal)} is next to it."
                    if seen
                    else " It is the goal."
                )
        return self.action() + ending

    def action(self) -> str:
        search, structure = self.search, self.algorithm.structure
        name, came = self.name(search.current), search.current & CAME
        if search.event == FILLED:
            return f"Filled the dead end {name}."
        if search.event == RETREATED:
            if search.marks[self.cell(search.current)] & LOOK == VISITED:
                return f"Turned back from {name}, as it was reached before by another passage."
            return f"Went back from {name}: no new way leads on from it."
        if structure not in VERBS and self.algorithm.name not in PRIORITY:
            again = ", for another time" if search.event == TOOK_AGAIN else ""
            return (
                f"Began at {name}."
                if came == ROOT
                else f"Moved {NAMES[came - 1].replace('-layer', ' one layer')} to {name}{again}."
            )
        took, added = VERBS.get(structure, ("Took", "Added"))
        if search.event == TOOK_AGAIN:
            return f"{took} {name}, which was visited already."
        first = f"{took} {name}{self.reason()}."
        if names := [self.name(node) for node in self.added()]:
            return f"{first} {added} {listing(names)}."
        return first + " It has no new neighbours." * (search.goal == NONE)

    def reason(self) -> str:
        search = self.search
        if not isinstance(search, BestFirst):
            from_goal = search.running and search.marks[self.cell(search.current)] & FROM_GOAL
            return " on the goal's side" if from_goal else ""
        h = search.heuristic_at(self.cell(search.current))
        letter = PRIORITY[self.algorithm.name]
        if letter == "h" or not search.noting:
            return f", with the lowest {letter}" + f" = {number(h, 2)}" * (letter == "h")
        g = search.cost_so_far[search.current >> 4]
        total = f"{number(g, 2)} + {number(h, 2)} = " * (letter == "f") + number(g + h, 2)
        return f", with the lowest {letter} = {total}"

    def why_next(self) -> str:
        """Why the cell of the last step was the one to come next."""
        name, structure = self.name(self.search.current), self.algorithm.structure
        if isinstance(self.search, BestFirst):
            return f"The priority queue gives {name}{self.reason()}."
        if structure in VERBS:
            which = "added last" if structure == "Stack" else "that has waited longest"
            return f"A {structure.lower()} gives the cell {which}, and that is {name}."
        if not structure:
            return f"With its {self.search.options.hand} hand on the wall, it comes to {name}."
        if self.search.event == RETREATED:
            return f"It has to go back from {name}."
        return f"{name} is the first new way on, in the neighbour order."

    def trace(self) -> Iterator[str]:
        """Run the search to its end, and give a line of the table for each step."""
        yield TRACE_COLUMNS
        search = self.search
        while search.running:
            search.run(1)
            added = " ".join(map(self.name, self.added()))
            waiting = " ".join(entry.text for entry in self.frontier(search.frontier.length))
            yield f"{search.steps}\t{self.name(search.current)}\t{added}\t{waiting}\n"


def listing(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
