"""Stage four: a format gives each symbol its role, and the grid becomes a maze."""

from array import array
from collections.abc import Sequence

from maze.formats import doors
from maze.formats.courses import DANTE, MOVINGAI, PATHFINDER
from maze.formats.cutters import find_all, keep_bits
from maze.formats.description import (
    COSTS,
    FREE,
    GOAL,
    MINED,
    START,
    WALL,
    Format,
    Legend,
    Overrides,
    Reading,
    Style,
)
from maze.formats.ends import find_ends
from maze.formats.matrix import MATRIX
from maze.formats.symbols import Grid, quote
from maze.formats.table import ORDER
from maze.model.bits import FLOOR, MINE, OPEN
from maze.model.errors import UsageError
from maze.model.grid import NOWHERE, Maze, cell_number, link
from maze.model.work import Work, pieces


def fixed_legend(format: Format, grid: Grid) -> Legend:
    """The format's own roles for the symbols present; letters may be in either case."""
    own = format.style.legend
    pairs = ((name, own.get(name) or own.get(name.swapcase())) for name in grid.present)
    return {name: role for name, role in pairs if role}


def recognise(grid: Grid) -> Format:
    symbols = set(grid.present) - ({" "} if grid.ragged else set())
    for format in ORDER:
        legend = fixed_legend(format, grid)
        fits = symbols <= legend.keys() and set(format.needs) <= set(legend.values())
        if (fits or format.infer or format is MOVINGAI) and (
            not format.recognise or format.recognise(grid)
        ):
            return format
    raise AssertionError("the last format takes any grid")


def interpret(grid: Grid, format: Format | None, overrides: Overrides) -> Work[Reading]:
    chosen = format or recognise(grid)
    own = {name: role for name, role in overrides.symbols.items() if name in grid.present}
    if (
        grid.ragged
        and chosen.name != "lines"
        and (chosen.name not in ("ascii", "pacman") or has_other_floor(grid))
    ):
        raise grid.ragged
    legend = chosen.infer(grid, own) if chosen.infer else fixed_legend(chosen, grid) | own
    if unknown := [name for name in grid.present if name not in legend]:
        name = min(unknown, key=grid.find)
        what = "an empty cell" if name == " " else f"the symbol {quote(name)}"
        error = grid.error(f"{what} has no meaning in this {chosen.name} maze", grid.find(name))
        error.symbols = {name: legend.get(name, "") for name in grid.present}
        raise error
    if overrides.swap:
        legend = {name: {WALL: FREE, FREE: WALL}.get(role, role) for name, role in legend.items()}

    def table(values: dict[str, int], default: int) -> bytes:
        result = bytearray(256)
        for name in grid.present:
            result[grid.names.index(name)] = values.get(legend[name], default)
        return bytes(result)

    start, goals = yield from marked_ends(
        grid, table({START: 1}, 0), table({GOAL: 1}, 0), overrides
    )
    is_open = table({WALL: 0}, 1)
    bare = chosen is MATRIX and not {START, GOAL} & set(legend.values())
    corners = chosen in (DANTE, PATHFINDER) or (
        bare and (is_open[grid.symbols[0]] or is_open[grid.symbols[-1]])
    )
    if chosen is not MOVINGAI and (start is None or not goals):
        start, goals = find_ends(grid, is_open, start, list(goals), bool(corners))
    if (
        corners
        and not format
        and bare
        and not grid.block.bracketed
        and legend.get("0", WALL) == WALL != legend.get("1")
    ):
        chosen = PATHFINDER
    costs = b""
    if set(COSTS) & set(legend.values()):
        costs = bytes(grid.symbols.translate(table({cost: int(cost[-1]) for cost in COSTS}, 1)))
    meaning = table({WALL: 0, MINED: FLOOR | MINE}, FLOOR)
    if grid.doors is None:
        cells = yield from link(grid.size, grid.symbols, meaning)
    else:
        ground = grid.symbols.translate(meaning)
        for first, last in pieces(len(ground)):
            keep_bits(ground, grid.doors, first, last)
            yield 0
        cells = yield from link(grid.size, ground)
    yield 1
    maze = Maze(
        grid.size, cells, NOWHERE if start is None else start, goals, costs, grid.doors is not None
    )
    header = chosen.style.header or "{rows} {cols}\n" * bool(grid.block.header)
    style = Style(legend, grid.separator, header, grid.block.bracketed, chosen.style.last_newline)
    return report(grid, maze, chosen, style)


def has_other_floor(grid: Grid) -> bool:
    """If so, a short row was not just trimmed of its spaces."""
    return any(name in ".-_0*oO" for name in grid.present) and "%" not in grid.present


def interpret_doors(grid: Grid, overrides: Overrides) -> Work[Reading]:
    sums = [int(name) if name in grid.present else 0 for name in grid.names]

    def table(bits: int, more: int = 0) -> bytes:
        return bytes(room & bits | more for room in sums).ljust(256, b"\0")

    start, goals = yield from marked_ends(
        grid, table(doors.IS_START), table(doors.IS_END), overrides
    )
    cells = yield from link(grid.size, grid.symbols, table(doors.DOORS | MINE, OPEN))
    maze = Maze(grid.size, cells, NOWHERE if start is None else start, goals, thin=True)
    return report(grid, maze, doors.DOORS_FORMAT, doors.DOORS_FORMAT.style)


def marked_ends(
    grid: Grid, is_start: bytes, is_goal: bytes, overrides: Overrides
) -> Work[tuple[int | None, Sequence[int]]]:
    """The ends that the user chose, else those that symbols mark."""
    try:
        starts = [cell_number(grid.size, overrides.start)] if overrides.start else []
        goals: Sequence[int] = sorted({cell_number(grid.size, goal) for goal in overrides.goals})
    except UsageError as error:
        raise grid.error(str(error), 0) from None
    if not starts:
        for code in (code for code, yes in enumerate(is_start) if yes):
            first = grid.symbols.find(code)
            starts += {first, grid.symbols.find(code, first + 1)} - {-1}
        if len(starts) > 1:
            raise grid.error("this is a second start, and a maze has one", sorted(starts)[1])
    if not goals and any(is_goal):
        goals = found = array("i")
        for first, last in pieces(len(grid.symbols)):
            found += find_all(grid.symbols, first, last, is_goal)
            yield 0
    return (starts[0] if starts else None), goals


def report(grid: Grid, maze: Maze, format: Format, style: Style) -> Reading:
    block = grid.block
    assumed = list(dict.fromkeys(block.assumed))
    return Reading(maze, format, style, assumed, block.text.line_of(block.span[0]), block.span)
