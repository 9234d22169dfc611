"""Stage three: from rows to a grid with one symbol in each cell."""

import re
from array import array
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from itertools import accumulate, compress
from operator import add, sub

from maze.formats.block import Block
from maze.formats.cutters import Fields, note_symbols
from maze.formats.headers import fields
from maze.formats.text import Text
from maze.model.errors import FormatError, UsageError
from maze.model.grid import Size, check_size
from maze.model.sweeps import count_of
from maze.model.work import PIECE, Work, pieces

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
        # Counting the few symbols seen so far is the quickest way to know that none is new.
        known = compress(range(256), seen) if seen.count(1) <= 3 else ()
        if sum(count_of(memoryview(symbols)[first:last], code) for code in known) < last - first:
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


def cut(block: Block, cutter: Fields) -> Work[Grid]:
    separator = separator_of(block)
    grid = yield from (cut_fields(block, cutter, separator) if separator else cut_packed(block))
    grid.separator = separator
    return grid


def separator_of(block: Block) -> str:
    """What stands between the cells, if anything does."""
    rows = [row for row in block.sample() if row]
    if block.quoted or any(re.match(rb"\+[- ]+\+", row) for row in rows[:1]):
        return ""
    for separator in (b",", b";", b"\t"):
        if 2 * sum(separator in row for row in rows) > len(rows):
            return separator.decode()
    if block.bracketed:
        return " "
    tokens = [
        token for row in rows for token in (fields(row)[:-1] if len(row) == 400 else fields(row))
    ]
    kinds = set(tokens)
    if len(tokens) <= len(rows) or set(b"".join(kinds)) <= set(b"%P.o"):  # Pac-Man walks on spaces
        return ""
    numeric = sum(token.lstrip(b"-").isdigit() for token in tokens) * 2 >= len(tokens)
    singles = sum(len(token) == 1 for token in tokens) > 0.9 * len(tokens)
    if any(re.fullmatch(rb"(?i)-\d|\d\.\d+(e\S+)?|true|false", kind) for kind in kinds):
        return " "
    if singles and numeric and len({kind for kind in kinds if kind.isdigit()}) > 1:
        return " "
    one_apart = all(not row[1::2].strip() and b" " not in row[::2] for row in rows)
    # Unless something else can be the floor, the spaces are.
    has_floor = any(kind in b"01.-_*oO" or not kind.isascii() for kind in kinds)
    counted = len(fields(rows[0])) in block.header[:2] and len(rows[0]) not in block.header[:2]
    return (
        " " if one_apart and (has_floor or counted or b"#" not in kinds and b"e" in kinds) else ""
    )


def cut_packed(block: Block) -> Work[Grid]:
    """One character a cell."""
    data, starts, ends = block.text.data, block.starts, block.ends
    if max(block.indents):
        filled = [
            i for i, start, end in zip(block.indents, starts, ends, strict=True) if start < end
        ]
        firsts = array("i", map(add, starts, block.indents))
        if len(set(map(sub, ends, firsts))) == 1 and not any(b" " in row for row in block.sample()):
            starts = firsts if len(set(b"".join(block.sample())) & set(b"01*.-")) else starts
        if starts is not firsts:
            starts = array("i", map(min(filled).__add__, starts))
    widths = array("i", map(sub, ends, starts))
    cols = max(widths)
    if block.header[:1] == [len(widths)] and block.header[1:2] > [cols]:
        spare = data[starts[0] + cols : starts[0] + min(block.header[1], cols + 100)]
        cols += len(spare) if spare == b" " * min(block.header[1] - cols, 101) else 0
    size = size_of(block, cols)
    symbols = bytearray(b" ") * (len(widths) * cols)
    with memoryview(data) as view, memoryview(symbols) as cells:
        for top, bottom in pieces(len(widths), size=1 + PIECE // (cols + 100)):
            at = top * cols
            for start, end in zip(starts[top:bottom], ends[top:bottom], strict=True):
                if start < end:
                    cells[at : at + end - start] = view[start:end]
                at += cols
            yield bottom / len(widths)
    present = yield from present_in(symbols, block.text.names)
    grid = Grid(block, size, symbols, block.text.names, present)
    grid.locate = lambda cell: min(starts[cell // cols] + cell % cols, ends[cell // cols])
    if " " in present and not any(
        data.find(b" ", *row) >= 0 for row in zip(starts, ends, strict=True)
    ):
        grid.ragged = uneven(block, widths)
    elif (
        len(widths) > 2
        and widths[0] < cols
        and (widths[-1] < cols or block.indents[-1] > block.indents[0])
    ):
        grid.guess("the rows differ in length, and the short ones end in open cells")
    return grid


def field_cutter(text: Text) -> Fields:
    def name(spelling: bytes) -> str:
        word = text.spell(spelling).strip("\"' ") or " "
        if (
            re.fullmatch(r"(?a)[-+]?\d{1,9}(\.\d*)?([eE][-+]?\d\d?)?", word)
            and float(word).is_integer()
        ):
            return str(int(float(word)))
        return {"true": "1", "false": "0"}.get(word.lower(), word)

    return Fields(text.data, name)


def cut_fields(block: Block, cutter: Fields, separator: str) -> Work[Grid]:
    """Cells with separators between them."""
    drawn = separator == "\t" and not re.search(rb"\d", b"".join(block.sample()))
    hard, indent = b",;" + b"\t" * drawn, min(block.indents)
    cutter.restart(hard)
    symbols, widths = bytearray(), array("i")
    piece = bytearray(min(PIECE, max(map(sub, block.ends, block.starts))) + 1)
    for start, end in zip(block.starts, block.ends, strict=True):
        before = len(symbols)
        for first, last in pieces(end, start + indent):
            symbols += piece[: cutter.cut(first, last, last == end, piece)]
            size_of(block, max(1, len(symbols) - before))
            yield (last - block.starts[0]) / (block.ends[-1] - block.starts[0])
        widths.append(len(symbols) - before)
    cols, names = max(widths), list(cutter.names)
    size = size_of(block, cols)
    present = yield from present_in(symbols, names)
    ragged = uneven(block, widths)
    if ragged:
        names += [] if " " in names else [" "]
        blank = bytes([names.index(" ")])
        rows = zip(accumulate(widths), widths, strict=True)
        symbols = bytearray().join(symbols[end - n : end].ljust(cols, blank) for end, n in rows)
    grid = Grid(
        block, size, symbols, names, [*present, " "] if ragged and " " not in present else present
    )
    grid.ragged = None if " " in present else ragged

    def locate(cell: int) -> int:
        """Cut the row again, in ever smaller pieces, up to the cell."""
        row, col = divmod(cell, cols)
        at, end = block.starts[row] + indent, block.ends[row]
        cutter.restart(hard)
        while at < end:
            last = min(end, at + max(1, min(col, len(piece) - 1)))
            col -= cutter.cut(at, last, False, piece)
            at = last
            if col < 0 or (col == 0 and block.text.data[at - 1] not in b" \t\n,;"):
                return at - 1
        return end

    grid.locate = locate
    return grid
