"""Where the start and the goal are, when no symbol marks them."""

import re
from typing import NamedTuple

from maze.formats.symbols import Grid
from maze.model.moves import show

POSITION = (
    rb"(?i)\b(?:(start|source|entr[ay])|goal|end|exit|finish|target|dest)\w*[\"']?\s*[:=]?\s*[\[({]?\s*"
    rb"(?:layer (\d{1,9}), )?(row |\"row\": ?)?(\d{1,9})"
    rb"\s*[, ]\s*(?:column |\"col\w*\": ?)?(\d{1,9})\b"
)


class Written(NamedTuple):
    """Ends that the text gives as numbers."""

    start: int | None
    goals: list[int]
    certain: bool  # the text says which number is the row

    @property
    def cells(self) -> list[int]:
        return self.goals if self.start is None else [self.start, *self.goals]


def written_ends(grid: Grid) -> Written | None:
    layers, rows, cols = grid.size
    numbers, swapped = grid.extra_numbers
    found = re.findall(POSITION, grid.block.notes) if re.search(rb"\d", grid.block.notes) else []
    places = [(bool(start), int(layer or 0), int(a), int(b)) for start, layer, _, a, b in found]
    if len(numbers) == 4:
        places = [(True, 0, *numbers[:2]), (False, 0, *numbers[2:])]  # type: ignore[list-item]
    certain = bool(found) and all(row for _, _, row, _, _ in found)
    for flip in (swapped, not swapped):
        ends = [(start, layer, *((b, a) if flip else (a, b))) for start, layer, a, b in places]
        if ends and all(
            layer < layers and row < rows and col < cols for _, layer, row, col in ends
        ):
            cells = [(start, (layer * rows + row) * cols + col) for start, layer, row, col in ends]
            start = next((cell for is_start, cell in cells if is_start), None)
            return Written(
                start, sorted({cell for is_start, cell in cells if not is_start}), certain
            )
    return None


def border_gaps(grid: Grid, is_gap: bytes | bytearray) -> list[list[int]]:
    """The first few runs of border cells that `is_gap` holds a 1 for, in reading order."""

    def cell_at(place: int) -> int:
        for side in grid.ring:
            if place < len(side):
                return side[place]
            place -= len(side)
        raise IndexError(place)

    runs = [match.span() for match, _ in zip(re.finditer(b"\1+", is_gap), range(9), strict=False)]
    gaps = [[cell_at(place) for place in range(*run)[:50]] for run in runs]
    if len(gaps) > 1 and is_gap[0] and is_gap[-1] and len(grid.ring) > 1 and len(gaps) < 9:
        gaps[0] += gaps.pop()
    return sorted(map(sorted, gaps))


def find_ends(
    grid: Grid, is_open: bytes, start: int | None, goals: list[int], corners: bool
) -> tuple[int | None, list[int]]:
    """Complete the ends that markers and the user gave. `corners` is the format's own rule."""
    last, (layers, rows, cols) = len(grid.symbols) - 1, grid.size
    if start is not None and goals:
        return start, goals
    if written := written_ends(grid):
        start, goals = written.start if start is None else start, goals or written.goals
        if not written.certain:
            places = " and ".join(show(divmod(cell, cols)) for cell in written.cells)
            grid.guess(f"the numbers beside the grid count from 0, and place the ends at {places}")
        return start, goals
    if grid.extra_numbers[0]:
        grid.guess("the numbers after the size are not part of the maze")
    elif re.search(rb"(?i)\b(?:start|goal|exit)\w*\W{1,8}(?:\w{1,3}\W{1,4})?\d", grid.block.notes):
        grid.guess("the ends that are named beside the grid do not count, as they cannot be read")
    open_corners = is_open[grid.symbols[0]] and is_open[grid.symbols[last]] and grid.doors is None
    bare = start is None and not goals
    if corners or (bare and open_corners):
        if not corners and not set(grid.present) <= {"-", "@"}:  # as Stanford's CS106B has it
            grid.guess("the maze goes from corner to corner")
        return start or 0, goals or [last]
    gaps = openings(grid, is_open) if layers == 1 else []
    gaps = [gap for gap in gaps if start not in gap and not set(goals[:9]) & set(gap)]
    if bare and len(gaps) == 2:
        if len(gaps[0]) + len(gaps[1]) > 2:
            grid.guess("the maze goes from the first cell of one wide gap to that of the other")
        return gaps[0][0], [gaps[1][0]]
    if not bare and len(gaps) == 1 and len(gaps[0]) < min(rows, cols) - 1:
        grid.guess(f"the gap in the border is the {'start' if start is None else 'goal'}")
        return (gaps[0][0], goals) if start is None else (start, [gaps[0][0]])
    return start, goals


def openings(grid: Grid, is_open: bytes) -> list[list[int]]:
    if grid.doors is None:
        return border_gaps(grid, grid.border.translate(is_open))
    _, rows, cols = grid.size
    size = rows * cols
    sides = range(cols), range(cols - 1, size, cols), range(size - cols, size), range(0, size, cols)
    return sorted(
        [room] for move, side in enumerate(sides) for room in side if grid.doors[room] >> move & 1
    )
