"""The formats. The page, the command and the tests all take their lists from here."""

from maze.formats.courses import DANTE, MOUSE, MOVINGAI, PACMAN, PATHFINDER, SQUARES
from maze.formats.description import Format
from maze.formats.doors import DOORS_FORMAT
from maze.formats.drawings import ASCII
from maze.formats.lines import LINES
from maze.formats.matrix import MATRIX
from maze.model.errors import UsageError

# A grid is read as the first of these that recognises it.
ORDER = (DOORS_FORMAT, LINES, MOVINGAI, MOUSE, SQUARES, PATHFINDER, DANTE, PACMAN, MATRIX, ASCII)
FORMATS = {format.name: format for format in ORDER}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise UsageError(f"{name!r} is not a format; choose from {', '.join(sorted(FORMATS))}")
    return FORMATS[name]
