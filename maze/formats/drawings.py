"""The `ascii` format: one character a cell, in whatever symbols its author liked."""

from maze.formats.description import (
    COSTS,
    FREE,
    GOAL,
    MINED,
    START,
    WALL,
    Format,
    Legend,
    Style,
    roles,
)
from maze.formats.markers import find_markers
from maze.formats.symbols import Grid, quote
from maze.model.features import (
    BLOCKED_ENDS,
    CELL_COSTS,
    COVERED,
    GOALS,
    LAYERS,
    MINES,
    NO_ENDS,
    PLACED_ENDS,
    SAME_ENDS,
)

SOLID = set("#%█▓▒■▇▉◼⬛🧱🟫") | {chr(code) for code in range(0x2500, 0x2571)}
OFTEN_SOLID = set("Xx@Ww")
FLOORS = " .-_·⬜◻□░0Oo"  # the first that is present is the floor
TRAILS = set("*+oO0123456789^v<>~•xX🟩")  # what a solver may have left behind
DIGITS = {str(digit + 2): cost for digit, cost in enumerate(COSTS)}


def infer(grid: Grid, legend: Legend) -> Legend:
    def unknown() -> list[str]:
        return [name for name in grid.present if name not in legend]

    if WALL not in legend.values() and grid.doors is None:
        find_walls(grid, legend)
    legend |= {name: WALL for name in unknown() if name in SOLID}
    floors = [name for name in FLOORS if name in unknown()]
    legend |= dict.fromkeys(floors[:1], FREE)
    digits = [name for name in unknown() if name in DIGITS or name == "1"]
    lettered = any(name.isalpha() for name in unknown()) or b"start" in grid.block.notes.lower()
    if lettered and "0" not in grid.present:
        legend |= {name: DIGITS.get(name, FREE) for name in digits}
        if digits == ["1"] and WALL not in legend.values():
            grid.guess("'1' is an open cell that costs 1, and not a wall")
    could_be_goal = "S" in grid.present and "G" not in grid.present
    if "!" in unknown() and lettered and not (could_be_goal and grid.is_single("!")):
        legend["!"] = MINED
        if grid.share("!", grid.border) > 0.9:
            grid.guess("'!' is a mine, and not a wall")
    find_markers(grid, legend)
    if "." in unknown() and START in legend.values() and GOAL not in legend.values():
        legend["."] = GOAL
        grid.guess("each '.' is a goal")
    legend |= {name: FREE for name in unknown() if name in tuple(FLOORS[:9])}
    for name in unknown():
        if name in OFTEN_SOLID and name != "x" and not grid.is_single(name):
            legend[name] = WALL
            grid.guess(f"{quote(name)} is a wall too")
    trails = [name for name in unknown() if name in TRAILS]
    if len(trails) > 1 or (trails and not grid.is_single(trails[0])):
        legend |= dict.fromkeys(trails, FREE)
        grid.guess(f"an old path is marked with {', '.join(map(quote, trails))}, and is open")
    if "|" in legend or (grid.doors is None and looks_spaced_out(grid, legend)):
        grid.guess("each character is one cell, the spaces too")
    return legend


def find_walls(grid: Grid, legend: Legend) -> None:
    """A well-known wall symbol if there is one, else the symbol that makes the border."""
    present = [name for name in grid.present if name not in legend]
    if "|" in present and "_" in present and "-" not in present:
        raise grid.error(
            "walls drawn with underscores cannot be read; use +--+ and |", grid.find("_")
        )
    if "|" in present or {"+", "-", " "} <= set(present):
        legend |= {name: WALL for name in present if name in ("+", "-", "|", "=")}
    if legend.get("|") or SOLID.intersection(present):
        return
    if usual := [name for name in present if name in OFTEN_SOLID]:
        wall = max(usual, key=grid.share)
        legend |= {name: WALL for name in usual if name.lower() == wall.lower()}
        return
    floor = next((name for name in FLOORS if name in present), None)
    others = [name for name in present if name not in (floor, "!", *DIGITS) and len(name) == 1]
    wall = max(others, key=lambda name: grid.share(name, grid.border), default="")
    if floor is None or not wall:
        return
    if grid.share(wall, grid.border) > 0.6 and not grid.is_single(wall) and wall not in "GE":
        legend[wall] = WALL
    elif wall in "*+0=":
        legend[wall] = WALL
        grid.guess(f"{quote(wall)} is a wall")
    elif "1" in present and not DIGITS.keys() & present:
        grid.guess("'1' is an open cell that costs 1, and not a wall")


def looks_spaced_out(grid: Grid, legend: Legend) -> bool:
    """Walls that never touch, such as `# # #`, were probably typed with spaces between cells."""
    top = "".join(
        "#" if legend.get(grid.names[byte]) == WALL else " "
        for byte in grid.symbols[: grid.size[2]][:200]
    )
    return not grid.separator and " " in legend and "# # #" in top and "##" not in top


ASCII = Format(
    "ascii",
    "Drawing",
    Style(roles(wall="#", free=".", start="S", goal="G") | {"!": MINED} | DIGITS),
    (LAYERS, MINES, CELL_COSTS, GOALS, PLACED_ENDS, NO_ENDS, BLOCKED_ENDS, SAME_ENDS, COVERED),
    infer=infer,
)
