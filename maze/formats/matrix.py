"""The `matrix` format: numbers as CSV, JSON or a program's list. Which one is the wall varies."""

from maze.formats.description import FREE, GOAL, START, WALL, Format, Legend, Style, roles
from maze.formats.ends import border_gaps, written_ends
from maze.formats.markers import find_markers
from maze.formats.symbols import Grid
from maze.model.features import BLOCKED_ENDS, GOALS, LAYERS, PLACED_ENDS, SAME_ENDS

BITS = ("0", "1", "-1")


def is_numeric(grid: Grid) -> bool:
    """Mostly numbers, and not the costs of a drawing."""
    present = set(grid.present)
    numbers = [name for name in present if name.lstrip("-").isdigit()]
    if "0" not in present and set(numbers) - set(BITS) and written_ends(grid):
        return False
    if len(numbers) == len(present - {" "} if grid.separator else present):
        return True
    if len(present & set(BITS)) < 2 and present & set(" .#-_"):
        return False
    walled = grid.share("1", grid.border) > 0.6 and set(numbers) == {"1"} and min(grid.size[1:]) > 2
    letters = all(name in numbers or name.isalpha() for name in present - {" "})
    return walled or ("0" in present and (letters or sum(map(grid.share, numbers)) > 0.5))


def infer(grid: Grid, legend: Legend) -> Legend:
    bits = [name for name in BITS if name in grid.present and name not in legend]
    if not any(name.isalpha() and len(name) == 1 for name in grid.present):
        legend |= {n: role for n, role in (("2", START), ("3", GOAL)) if n in grid.present} | legend
    digits = {name: FREE for name in grid.present if name[-1].isdigit() and name not in legend}
    marked = legend | digits
    find_markers(grid, marked)
    legend |= {name: role for name, role in marked.items() if name not in digits}
    if told := {legend[name] for name in BITS if name in legend} & {WALL, FREE}:
        return legend | dict.fromkeys(bits, FREE if WALL in told else WALL)
    wall = choose_wall(grid, legend)
    return legend | {name: WALL if name == wall else FREE for name in bits}


def choose_wall(grid: Grid, legend: Legend) -> str:
    def guess(wall: str, why: str = "") -> str:
        grid.guess(f"'{wall}' is wall and '{'0' if wall != '0' else '1'}' is open{why}")
        return wall

    if "-1" in grid.present:
        return guess("-1")
    ones = grid.share("1", grid.border)
    zeros = grid.share("0", grid.border)
    if legend.get("2") == START or legend.get("3") == GOAL:
        return "1"
    if {START, GOAL} & set(legend.values()):
        if "1" not in grid.present or (ones > 0.6 and zeros < 0.1 and min(grid.size[1:]) > 2):
            return "1"
        return guess("0" if zeros > 0.6 and ones == 0 and grid.share("1") > 0.25 else "1")
    if ends := written_ends(grid):
        at_ends = {grid.at(cell) for cell in ends.cells}
        return "1" if ends.certain else guess("0" if at_ends == {"1"} else "1")
    first, last = grid.at(0), grid.at(-1)
    if first != last:
        return guess("0", ", though the two corners differ")
    other = "0" if first == "1" else "1"
    gaps = border_gaps(
        grid, grid.border.translate(bytes(n == other for n in grid.names).ljust(256))
    )
    if len(gaps) == 2 and all(len(gap) == 1 and leads_inside(grid, gap[0]) for gap in gaps):
        _, rows, cols = grid.size
        if grid.share(other) * rows * cols >= 0.45 * (rows - 2) * (cols - 2):
            return guess(first, ", as the border has just two gaps")
        return guess(other, ", though the border has just two gaps")
    if first == "0":
        return guess("1", ", as both corners are '0'")
    if ones == 1 and flat_or_full(grid):
        return guess("0", ", though '1' fills the whole border")
    return "0"


def flat_or_full(grid: Grid) -> bool:
    """Whether the border of every layer is like that of the first."""
    layers, rows, cols = grid.size
    tops = range(0, min(layers, 100) * rows * cols, rows * cols)
    return all(
        grid.around(grid.symbols[top : top + rows * cols]) == grid.border for top in tops[1:]
    )


def leads_inside(grid: Grid, gap: int) -> bool:
    """Whether a gap in the border could be an entrance, and is not just a stray wall."""
    layers, rows, cols = grid.size
    row, col = min(max(gap // cols, 1), rows - 2), min(max(gap % cols, 1), cols - 2)
    return layers == 1 and min(rows, cols) >= 5 and grid.at(row * cols + col) == grid.at(gap)


MATRIX = Format(
    "matrix",
    "Matrix",
    Style(roles(wall="1", free="0", start="2", goal="3"), ",", bracketed=True),
    (LAYERS, GOALS, PLACED_ENDS, BLOCKED_ENDS, SAME_ENDS),
    recognise=is_numeric,
    infer=infer,
)
