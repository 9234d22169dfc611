"""Answers that are a copy of the maze with marks on it."""

from collections.abc import Iterator

from maze.formats import lines
from maze.formats.description import FREE, WALL, Reading
from maze.formats.drawings import OFTEN_SOLID, SOLID
from maze.model.bits import OPEN
from maze.model.grid import Maze

TRAILS = {"dante": "o", "mouse": ".", "pathfinder": "3"}
SEPARATORS = str.maketrans("", "", " \t,;[]{}'\"")


def pictures(text: str, maze: Maze) -> Iterator[str]:
    """Each copy of the grid in a text, as one character a cell."""
    rows: list[str] = []
    for line in text.splitlines():
        row = room_row(line, maze.cols) if maze.thin else block_row(line, maze.cols)
        if row is not None:
            rows.append(row)
        elif line.strip() and not (
            maze.thin and lines.DASHES.intersection(line) | lines.JOINTS.intersection(line)
        ):
            rows = rows if maze.layers > 1 and len(rows) % maze.rows == 0 else []
        if len(rows) == maze.rows * maze.layers:
            yield "".join(rows)
            rows = []


def block_row(line: str, cols: int) -> str | None:
    packed = line.translate(SEPARATORS) if len(line) != cols else line
    row = packed if len(packed) == cols else line.rstrip()
    if len(row) < cols and "#" in row:  # trimmed of its spaces
        row = row.ljust(cols)
    letters = {char for char in set(row.lower()) if char.isalpha()}
    return (
        row
        if len(row) == cols
        and row.strip()
        and len(letters - set("xosgabefmrpt")) < 2
        and not set(row) & set("():")
        else None
    )


def room_row(line: str, cols: int) -> str | None:
    line = line.rstrip()
    if not lines.BARS.intersection(line) or lines.JOINTS.intersection(line):
        return None
    wide = max(2, -(-(len(line) - 1) // cols))
    return "".join(
        line[at + 1 : at + wide].strip()[:1] or " " for at in range(0, wide * cols, wide)
    )


def marks_in(picture: str, read: Reading) -> bytearray | None:
    """255 for each marked cell; None if the picture is the bare maze, or not this maze."""
    maze, legend = read.maze, read.style.legend
    symbols = set(picture)
    trail = TRAILS.get(read.format.name, "")
    plain = {name for name, role in legend.items() if role in (WALL, FREE) or "cost" in role} - {
        trail
    }
    if maze.thin or not symbols & plain - {" "}:  # drawn in other symbols than the file
        plain |= SOLID | OFTEN_SOLID - {"x"} | {"0", "1"}
    others = symbols - plain - {" "} - ({"2"} if trail == "3" else set())
    ends = {picture[cell] for cell in (maze.start_cell, *maze.goal_cells[:100])}
    ends = {
        name
        for name in ends
        if name != trail
        and picture.count(name) <= 1 + len(maze.goal_cells)
        and (name.isalnum() or name in legend)
    }
    mines = {"!"} if maze.mined else set()
    trails = others - ends - mines
    if len(trails) > 1 and trail != ".":
        trails -= {"."}  # then it is the floor
    elif (
        trails == {"."}
        and trail != "."
        and not symbols & {" ", *(name for name, role in legend.items() if role == FREE)}
    ):
        trails = set()
    touching = maze.start_cell in maze.goal_cells or any(
        goal - maze.start_cell in (1, -1, maze.cols, -maze.cols) for goal in maze.goal_cells[:100]
    )
    if not trails and not (touching and others):
        return None
    table = {
        ord(name): "\xff" if name in trails | (others & ends) | mines else "\0" for name in symbols
    }
    return bytearray(picture.translate(table), "latin-1")


def wall_flags(maze: Maze) -> bytearray:
    return bytearray(maze.cells.translate(bytes(0 if cell & OPEN else 255 for cell in range(256))))
