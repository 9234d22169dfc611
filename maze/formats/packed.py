"""Cuts rows in which each character is a cell."""

from array import array
from operator import add, sub

from maze.formats.block import Block
from maze.formats.cutters import copy_rows
from maze.formats.symbols import Grid, size_of, uneven
from maze.model.work import PIECE, Work, pieces


def cut_packed(block: Block) -> Work[Grid]:
    """Short rows are filled up with spaces; whether that is right is for the format to say."""
    data, starts, ends = block.text.data, unindented(block), block.ends
    widths = array("i", map(sub, ends, starts))
    cols = max(widths) + trailing_cells(block, starts[0], max(widths))
    size = size_of(block, cols)
    symbols = bytearray(b" ") * (len(widths) * cols)
    for top, bottom in pieces(len(widths), size=1 + PIECE // (cols + 100)):
        copy_rows(data, starts[top:bottom], ends[top:bottom], symbols, top * cols, cols)
        yield bottom / len(widths)
    grid = Grid(block, size, symbols, block.text.names)
    yield from grid.survey()
    grid.locate = lambda cell: min(starts[cell // cols] + cell % cols, ends[cell // cols])
    own_spaces = (data.find(b" ", *row) >= 0 for row in zip(starts, ends, strict=True))
    top_is_off = widths[0] < cols and (widths[-1] < cols or block.indents[-1] > block.indents[0])
    if " " in grid.present and not any(own_spaces):
        grid.ragged = uneven(block, widths)
    elif top_is_off and len(widths) > 2:
        grid.guess("the rows differ in length, and the short ones end in open cells")
    return grid


def unindented(block: Block) -> "array[int]":
    """Where each row's cells begin. If spaces can be cells, only the common indent is dropped."""
    if not max(block.indents):
        return block.starts
    firsts, sample = (
        array("i", map(add, block.starts, block.indents)),
        set(b"".join(block.sample())),
    )
    as_wide = len(set(map(sub, block.ends, firsts))) == 1
    if as_wide and ord(" ") not in sample and sample & set(b"01*.-"):
        return firsts
    rows = zip(block.indents, block.starts, block.ends, strict=True)
    common: int = min(indent for indent, start, end in rows if start < end)
    return array("i", map(common.__add__, block.starts))


def trailing_cells(block: Block, start: int, cols: int) -> int:
    """Columns of nothing but spaces count if they are there and the header counts them."""
    more = (
        block.header[1] - cols if block.header[1:] and block.header[0] == len(block.starts) else 0
    )
    return more if 0 < more <= 100 and block.text.data.startswith(b" " * more, start + cols) else 0
