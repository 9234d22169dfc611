"""Stage three: from rows to a grid with one symbol in each cell."""

from array import array
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import compress, cycle, islice

from maze.formats.block import Block
from maze.formats.cutters import note_symbols
from maze.model.errors import FormatError, UsageError
from maze.model.grid import Size, check_size
from maze.model.sweeps import holds_only
from maze.model.work import Work, pieces

SAMPLE = 4000  # cells that are enough to tell the common symbols from the rare


class Grid:
    """`symbols` has a byte for each cell, `names` says which symbol each byte is."""

    def __init__(
        self, block: Block, size: Size, symbols: bytearray, names: list[str], present: list[str]
    ) -> None:
        self.block, self.size, self.symbols = block, size, symbols
        self.names, self.present = names, present
        self.separator = ""
        self.locate: Callable[[int], int] = lambda cell: block.span[0]  # a cell's place in the text
        self.ragged: FormatError | None = None  # if short rows were filled up with spaces
        self.doors: bytearray | None = None  # if the walls are thin
        self.extra_numbers: tuple[list[int], bool] = [], False  # see `headers.check`

    def error(self, cause: str, cell: int) -> FormatError:
        return self.block.text.error(cause, self.locate(cell))

    def guess(self, words: str) -> None:
        self.block.assumed.append(words)

    def at(self, cell: int) -> str:
        return self.names[self.symbols[cell]]

    def find(self, name: str, after: int = -1) -> int:
        return self.symbols.find(self.names.index(name), after + 1)

    def is_single(self, name: str) -> bool:
        return self.find(name, self.find(name)) < 0

    def share(self, name: str, cells: bytearray | None = None) -> float:
        """Roughly what part of the grid, or of these cells, the symbol fills."""
        cells = self.sample if cells is None else cells
        return cells.count(self.names.index(name)) / len(cells) if name in self.names else 0

    @cached_property
    def sample(self) -> bytearray:
        if len(self.symbols) <= SAMPLE:
            return self.symbols
        stride = len(self.symbols) // 40
        return bytearray().join(self.symbols[i * stride : i * stride + 100] for i in range(40))

    @cached_property
    def ring(self) -> list[range]:
        """The border of the first layer, clockwise from the top left."""
        _, rows, cols = self.size
        last, bottom = rows * cols - 1, (rows - 1) * cols
        if min(rows, cols) == 1:
            return [range(last + 1)]
        sides = (0, cols - 1, 1), (cols - 1, last, cols), (last, bottom, -1), (bottom, 0, -cols)
        return [range(*side) for side in sides]

    @cached_property
    def border(self) -> bytearray:
        return self.around(self.symbols)

    def around(self, cells: bytearray) -> bytearray:
        return bytearray().join(cells[side.start : side.stop : side.step] for side in self.ring)


def quote(name: str) -> str:
    """A symbol as it is named in a message."""
    return "space" if name == " " else repr(name[:20])


def present_in(symbols: bytearray, names: list[str]) -> Work[list[str]]:
    seen = bytearray(256)
    for first, last in pieces(len(symbols)):
        note_symbols(symbols, first, min(first + 100, last), seen)
        # Most mazes have few symbols, and it is quick to see that a piece has no others.
        usual = islice(cycle(compress(range(256), seen)), 4)
        if not holds_only(memoryview(symbols)[first:last], *usual):
            note_symbols(symbols, first, last, seen)
        yield last / len(symbols)
    return [name for name, found in zip(names, seen, strict=False) if found]


def size_of(block: Block, cols: int) -> Size:
    size = len(block.heights), block.heights[0], cols
    try:
        check_size(size)
    except UsageError as error:
        raise block.text.error(str(error), block.span[0]) from None
    return size


def uneven(block: Block, widths: "array[int]") -> FormatError | None:
    if min(widths) == max(widths):
        return None
    counts = Counter(widths[:SAMPLE])
    usual = max(counts, key=lambda width: (width in block.header[:2], counts[width]))
    row = next(row for row, width in enumerate(widths) if width != usual)
    cause = f"this row has {widths[row]} cells, but others have {usual}"
    return block.text.error(cause, block.ends[row])
