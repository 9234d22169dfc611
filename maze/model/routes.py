"""From moves to positions."""

from array import array

from maze.model.moves import DELTAS, Position


def positions_along(route: bytes, start: Position, longest_side: int) -> list[Position]:
    """The start, then the position after each move."""
    found, is_flat = [start], len(start) == 2
    layer, row, col = (0, *start) if is_flat else start
    deltas = array("i", [part for delta in DELTAS for part in delta])
    # On a long route the positions share their numbers, which halves the time and the memory.
    numbers = list(range(longest_side)) if len(route) > longest_side else range(longest_side)
    for i in range(len(route)):
        layer += deltas[3 * route[i]]
        row += deltas[3 * route[i] + 1]
        col += deltas[3 * route[i] + 2]
        if is_flat:
            found.append((numbers[row], numbers[col]))
        else:
            found.append((numbers[layer], numbers[row], numbers[col]))
    return found
