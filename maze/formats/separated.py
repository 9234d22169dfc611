"""Cuts rows that have commas, spaces or the like between their cells."""

import re
from array import array
from itertools import accumulate
from operator import sub

from maze.formats.block import Block
from maze.formats.cutters import Fields
from maze.formats.headers import fields
from maze.formats.symbols import Grid, size_of, uneven
from maze.formats.text import Text
from maze.model.work import PIECE, Work, pieces


def separator_of(block: Block) -> str:
    """What stands between the cells, if anything does."""
    rows = [row for row in block.sample() if row]
    if block.quoted or any(re.match(rb"\+[- ]+\+", row) for row in rows[:1]):
        return ""
    for separator in (b",", b";", b"\t"):
        if 2 * sum(separator in row for row in rows) > len(rows):
            return separator.decode()
    return " " if block.bracketed or is_spaced(rows, block.header) else ""


def is_spaced(rows: list[bytes], header: list[int]) -> bool:
    """Whether the spaces in these rows part cells, and are not cells themselves."""
    tokens = [token for row in rows for token in fields(row)[: -1 if len(row) == 400 else None]]
    kinds = set(tokens)
    if len(tokens) <= len(rows) or set(b"".join(kinds)) <= set(b"%P.o"):  # Pac-Man walks on spaces
        return False
    if any(re.fullmatch(rb"(?i)-\d|\d\.\d+(e\S+)?|true|false", kind) for kind in kinds):
        return True
    mostly_digits = 2 * sum(map(bytes.isdigit, tokens)) >= len(tokens)
    mostly_single = sum(len(token) == 1 for token in tokens) > 0.9 * len(tokens)
    if mostly_digits and mostly_single and sum(map(bytes.isdigit, kinds)) > 1:
        return True
    one_apart = all(not row[1::2].strip() and b" " not in row[::2] for row in rows)
    has_other_floor = any(kind in b"01.-_*oO" or not kind.isascii() for kind in kinds)
    header_agrees = len(fields(rows[0])) in header[:2] and len(rows[0]) not in header[:2]
    return one_apart and (has_other_floor or header_agrees)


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
    drawn = separator == "\t" and not re.search(rb"\d", b"".join(block.sample()))
    hard, indent = b",;" + b"\t" * drawn, min(block.indents)
    cutter.restart(hard)
    symbols, widths, filled = bytearray(), array("i"), 0
    piece = bytearray(min(PIECE, max(map(sub, block.ends, block.starts))) + 1)
    for start, end in zip(block.starts, block.ends, strict=True):
        before = filled
        for first, last in pieces(end, start + indent):
            count = cutter.cut(first, last, last == end, piece)
            symbols[filled : filled + count], filled = piece[:count], filled + count
            size_of(block, max(1, filled - before))
            yield (last - block.starts[0]) / (block.ends[-1] - block.starts[0])
        widths.append(filled - before)
        if len(widths) == 1 < len(block.starts):  # make room: growing leaves holes in memory
            symbols = symbols.ljust(min(filled * len(block.starts), block.span[1] - block.span[0]))
    del symbols[filled:]
    cols, names = max(widths), list(cutter.names)
    size = size_of(block, cols)
    ragged = uneven(block, widths)
    has_blanks = ragged and " " in names and names.index(" ") in symbols
    if ragged:
        names += [] if " " in names else [" "]
        blank = bytes([names.index(" ")])
        rows = zip(accumulate(widths), widths, strict=True)
        symbols = bytearray().join(symbols[end - n : end].ljust(cols, blank) for end, n in rows)
    grid = Grid(block, size, symbols, names)
    yield from grid.survey()
    grid.ragged = None if has_blanks else ragged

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

    grid.locate, grid.separator = locate, separator
    return grid
