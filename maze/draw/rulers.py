"""The numbers of the rows, columns and layers."""

from itertools import islice

from maze.draw.palette import Palette
from maze.draw.scene import Labels, Piece, Shape
from maze.draw.view import View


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
    for layer in islice(view.layers_in_view(), 60):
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
