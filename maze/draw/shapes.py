"""What is drawn over the colours of the cells: walls, marks, the path, the ends and rulers."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from maze.draw.palette import Palette
from maze.draw.scene import Labels, Scene, Shape
from maze.draw.view import View
from maze.model.bits import (
    LOOK,
    MINE,
    NEXT_LAYER,
    ON_PATH,
    OPEN,
    PREVIOUS_LAYER,
    SPENT,
    TAKEN,
    WAITING,
)
from maze.model.moves import DELTAS, offsets

Piece = Shape | Labels
MOST_DETAILED, MOST_TURNS, MOST_GOALS = 2500, 30_000, 400
SIDES = ("h1", "m1 0v1", "m0 1h1", "v1")  # of a cell, from its top left corner
ARROWS = (
    "m.5 -.16l.2 .28h-.4z",
    "m1.16 .5l-.28 .2v-.4z",
    "m.5 1.16l.2 -.28h-.4z",
    "m-.16 .5l.28 .2v-.4z",
)
STAIRS = {PREVIOUS_LAYER: "m.06 .8l.16 -.11v.22z", NEXT_LAYER: "m.94 .8l-.16 -.11v.22z"}
SPIKES = "m.5 .2v.6m-.3 -.3h.6m-.51 -.21l.42 .42m0 -.42l-.42 .42"


def is_detailed(view: View) -> bool:
    left, top, right, bottom = view.window()
    return view.scale >= 7 and (right - left) * (bottom - top) <= MOST_DETAILED


def disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius:.2f} {radius:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{half} {2 * radius:.2f} 0{half} {-2 * radius:.2f} 0"


def polygon(*corners: tuple[float, float]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in corners) + "z"


def fixtures(scene: Scene, view: View, palette: Palette) -> list[Piece]:
    """All that stays the same while a search runs."""
    _, rows, cols = scene.size
    layers = [
        view.origin(layer) for layer, _ in zip(view.layers_in_view(), range(400), strict=False)
    ]
    frames = "".join(f"M{x} {y}h{cols}v{rows}h{-cols}z" for x, y in layers)
    if not is_detailed(view):
        return [Shape(frames, palette.wall, 1)]
    grid, walls, arrows, mines, spikes, stairs = ([""] for _ in range(6))
    costs, cells, steps = [], scene.cells, offsets(rows, cols)
    for first, count, left, y in view.runs():
        grid.append(f"M{left} {y}h{count}")
        if first // cols % rows == 0 or y == view.window()[1]:
            high = min(rows - first // cols % rows, view.window()[3] - y)
            grid += [f"M{x} {y}v{high}" for x in range(left, left + count)]
        if not (
            scene.thin
            or scene.costs
            or scene.size[0] > 1
            or max(cells[first : first + count]) >= OPEN | MINE
        ):
            continue
        for x, cell in enumerate(range(first, first + count), left):
            byte = cells[cell]
            for move in range(4 if scene.thin else 0):
                other = cell + steps[move]
                back = 0 <= other < len(cells) and cells[other] >> (move ^ 2) & 1
                if byte >> move & 1 and not back:
                    arrows.append(f"M{x} {y}{ARROWS[move]}")
                elif not byte >> move & 1 and not back and move in (0, 3):
                    walls.append(f"M{x} {y}{SIDES[move]}")
            if byte & MINE:
                mines.append(disc(x + 0.5, y + 0.5, 0.2))
                spikes.append(f"M{x} {y}{SPIKES}")
            if scene.costs and scene.costs[cell] > 1 and byte & OPEN:
                costs.append((str(scene.costs[cell]), x + 0.8, y + 0.8))
            if scene.size[0] > 1:
                stairs += [f"M{x} {y}{path}" for move, path in STAIRS.items() if byte >> move & 1]
    thickness = max(1.5, min(view.scale / 9, 5)) if scene.thin else 1
    return [
        Shape("".join(grid), palette.grid, 1),
        Shape("".join(walls) + frames, palette.wall, thickness),
        Shape("".join(arrows), palette.wall),
        Shape("".join(stairs), palette.faint),
        Shape("".join(mines), palette.danger),
        Shape("".join(spikes), palette.danger, max(1, view.scale / 16)),
        Labels(costs if view.scale >= 22 else [], palette.ink, max(9, view.scale / 4.2)),
    ]


IS_MARKED = bytes(byte & LOOK != 0 for byte in range(256))
HAS_SIGN = bytes(byte & LOOK == SPENT or byte & (WAITING | TAKEN) == WAITING for byte in range(256))


def marks(scene: Scene, view: View, palette: Palette) -> Iterator[Piece]:
    """A ring or a frame on a waiting cell, a cross on a spent one, and numbers if they fit."""
    if not len(scene.marks) or not is_detailed(view):
        return
    notes = scene.notes if view.scale >= 26 else None
    rings, crosses, beads = [], [], []
    numbers: list[tuple[str, float, float]] = []
    corners = numbers.copy()
    ends, all_marks = {scene.start, *scene.goals[:MOST_GOALS]}, memoryview(scene.marks)
    for first, count, left, y in view.runs():
        row = bytes(all_marks[first : first + count])
        wanted = row.translate(IS_MARKED if notes else HAS_SIGN)
        at = -1
        while (at := wanted.find(1, at + 1)) >= 0:
            x, plain = left + at, first + at not in ends and not scene.cells[first + at] & MINE
            if texts := notes(first + at) if notes and plain else ():
                numbers.append((texts[0], x + 0.5, y + 0.5))
                if row[at] & LOOK == ON_PATH:  # keeps the line out of the number
                    beads.append(disc(x + 0.5, y + 0.5, max(0.25, 9 / view.scale)))
                if len(texts) > 1 and view.scale >= 44:
                    corners += (texts[1], x + 0.24, y + 0.2), (texts[2], x + 0.76, y + 0.2)
            if row[at] & LOOK == SPENT and not texts and plain:
                crosses.append(f"M{x}.38 {y}.38l.24 .24m0 -.24l-.24 .24")
            elif not row[at] & TAKEN and plain:
                rings.append(
                    f"M{x}.05 {y}.05h.9v.9h-.9z" if texts else disc(x + 0.5, y + 0.5, 0.18)
                )
    yield Shape("".join(beads), palette.on_path)
    yield Shape("".join(rings), palette.ring, max(1, view.scale / 28))
    yield Shape("".join(crosses), palette.faint, max(1, view.scale / 28))
    yield Labels(numbers, palette.ink, max(10, view.scale / 3.6))
    yield Labels(corners, palette.ink, max(9, view.scale / 5.5))


@lru_cache(maxsize=6)
def trail(view: View, start: int, route: bytes) -> tuple[str, str]:
    """A route as a line that breaks between layers, and arrowheads along it."""
    (x, y), cell, steps = view.centre(start), start, offsets(*view.size[1:])
    line, heads = [f"M{x} {y}"], []
    for move, same in groupby(route):
        count = len(list(same))
        cell += count * steps[move]
        layers, down, right = DELTAS[move]
        x, y = view.centre(cell)
        line.append(f"{'M' if layers else 'L'}{x} {y}" + "h0" * abs(layers))
        if not layers and len(route) <= 2000:
            base_x, base_y, dx, dy = x - right * 0.62, y - down * 0.62, down * 0.15, right * 0.15
            tip = x - right * 0.37, y - down * 0.37
            heads.append(polygon(tip, (base_x - dx, base_y + dy), (base_x + dx, base_y - dy)))
    return "".join(line), "".join(heads)


def path(scene: Scene, view: View, palette: Palette) -> Iterator[Piece]:
    """A very long path is left to the colour of its cells."""
    if 0 < len(scene.route) <= MOST_TURNS:
        line, heads = trail(view, scene.start, scene.route)
        yield Shape(line, palette.path, max(2, view.scale / 10))
        yield Shape(heads if view.scale >= 14 else "", palette.path)


def pointers(scene: Scene, view: View, palette: Palette) -> Iterator[Piece]:
    """The ends and the cells of note, never too small to find."""
    radius = max(0.36, 6 / view.scale)
    goals = [view.centre(goal) for goal in scene.goals[:MOST_GOALS]]
    far = radius * 1.25
    diamonds = (polygon((x, y - far), (x + far, y), (x, y + far), (x - far, y)) for x, y in goals)
    starts = [view.centre(scene.start)] if scene.start >= 0 else []
    yield Shape("".join(diamonds), palette.goal)
    yield Shape("".join(disc(x, y, radius) for x, y in starts), palette.start)
    if view.scale >= 20:
        letters = [("G", *at) for at in goals if at not in starts] + [("S", *at) for at in starts]
        yield Labels(letters, palette.floor, view.scale / 2.5)
    half = max(0.46, 5 / view.scale)
    for cell, colour in ((scene.current, palette.ink), (scene.pointed, palette.goal)):
        if cell >= 0:
            x, y = view.centre(cell)
            box = f"M{x - half} {y - half}h{2 * half}v{2 * half}h{-2 * half}z"
            yield Shape(box, colour, max(2, view.scale / 18))
    if scene.wrong:
        layer, row, col = scene.wrong
        x, y = view.origin(layer)[0] + col + 0.5, view.origin(layer)[1] + row + 0.5
        cross = "".join(
            polygon((x - radius, y - dy), (x + radius, y + dy)) for dy in (radius, -radius)
        )
        yield Shape(cross, palette.floor, max(6, view.scale / 5))
        yield Shape(cross, palette.danger, max(3, view.scale / 9))


def rulers(view: View, palette: Palette) -> list[Piece]:
    """Row and column numbers beside the maze or, once it is zoomed, along the view's edges."""
    (layers, rows, cols), pixel = view.size, 1 / view.scale
    left, top, right, bottom = view.window()
    edge_x, edge_y = view.point(view.margin[0] - 3, 21)
    far_x, far_y = view.point(view.width, view.height)
    texts: list[tuple[str, float, float]] = []

    def ticks(first: int, last: int, pixels: int) -> range:
        every = next(
            n * 10**e for e in range(10) for n in (1, 2, 5) if n * 10**e * view.scale >= pixels
        )
        return range(-(-max(first, 0) // every) * every, last, every)

    roomy = layers == 1 or min(view.pitch[0] - cols, view.pitch[1] - rows) * view.scale >= 36
    for layer, _ in zip(view.layers_in_view(), range(60), strict=False):
        x, y = view.origin(layer)
        above, beside = max(y - 3 * pixel, edge_y), max(x - 3 * pixel, edge_x)
        if roomy:
            for col in ticks(left - x, min(cols, right - x), 8 + 8 * len(str(cols))):
                texts += [(str(col), x + col + 0.5, above - 9 * pixel)] * (x + col + 0.5 > edge_x)
            for row in ticks(top - y, min(rows, bottom - y), 18):
                at = beside - (view.margin[0] / 2 - 2) * pixel
                texts += [(str(row), at, y + row + 0.5)] * (y + row + 0.5 > edge_y)
        if layers > 1 and cols * view.scale >= 44:
            texts.append((f"Layer {layer}", x + cols / 2, y - (28 if roomy else 10) * pixel))
    strips = f"M{view.left} {view.top}H{far_x}V{edge_y}H{edge_x}V{far_y}H{view.left}z"
    return [
        Shape("" if view.is_fitted else strips, palette.paper),
        Labels(texts, palette.faint, 11),
    ]
