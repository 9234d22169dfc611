"""Runs the stages of reading."""

import re

from maze.formats import brackets, doors, headers, lines
from maze.formats.block import Block
from maze.formats.cutters import Fields
from maze.formats.description import ROLES, Format, Overrides, Reading
from maze.formats.meaning import interpret, interpret_doors
from maze.formats.packed import cut_packed
from maze.formats.rows import find_blocks
from maze.formats.separated import cut_fields, field_cutter, separator_of
from maze.formats.symbols import check_layers
from maze.formats.table import format_named
from maze.formats.text import Source, Text, decode
from maze.model.errors import FormatError, UsageError
from maze.model.work import Work, part


def reading(source: Source, overrides: Overrides) -> Work[list[Reading | FormatError]]:
    """Each maze of a text, or what is wrong with it. A maze may still lack its ends."""
    format = format_named(overrides.format) if overrides.format else None
    if wrong := set(overrides.symbols.values()) - set(ROLES):
        raise UsageError(f"a symbol cannot mean {wrong.pop()!r}; choose from {', '.join(ROLES)}")
    try:
        text = yield from part(decode(source), 0, 0.2)
        is_doors = doors.looks_like_doors(text) if not format else format is doors.DOORS_FORMAT
        blocks = yield from part(doors.find_mazes(text) if is_doors else find_mazes(text), 0.2, 0.3)
    except FormatError as error:
        return [error]
    if not blocks:
        wanted = "a line like (rows,cols)-[n,n,...]" if is_doors else "rows of walls and passages"
        empty = re.search(rb"\S", text.data) is None
        return [
            FormatError("the text is empty" if empty else f"no maze was found: expected {wanted}")
        ]
    cutter = field_cutter(text)
    results: list[Reading | FormatError] = []
    for index, block in enumerate(blocks):
        if isinstance(block, FormatError):
            results.append(block)
            continue
        work = (
            read_doors(block, cutter, overrides)
            if is_doors
            else read_grid(block, cutter, format, overrides)
        )
        begin, end = (0.3 + 0.7 * at / len(blocks) for at in (index, index + 1))
        try:
            results.append((yield from part(work, begin, end)))
        except FormatError as error:
            results.append(error.with_traceback(None))
    return results


def find_mazes(text: Text) -> Work[list[Block | FormatError]]:
    blocks = (yield from brackets.find_lists(text)) if brackets.looks_bracketed(text) else []
    return [*(blocks or (yield from find_blocks(text)))]


def read_doors(block: Block, cutter: Fields, overrides: Overrides) -> Work[Reading]:
    grid = yield from part(doors.cut_doors(block, cutter), 0, 0.7)
    return (yield from part(interpret_doors(grid, overrides), 0.7, 1))


def read_grid(
    block: Block, cutter: Fields, format: Format | None, overrides: Overrides
) -> Work[Reading]:
    check_layers(block)
    separator = separator_of(block)
    grid = yield from part(
        cut_fields(block, cutter, separator) if separator else cut_packed(block), 0, 0.5
    )
    sizes = [grid.size]
    if format in (None, lines.LINES) and (lattice := lines.lattice(grid)):
        grid = yield from part(lines.cut_rooms(grid, *lattice), 0.5, 0.5)
        sizes.insert(0, grid.size)
    elif format is lines.LINES:
        raise grid.error("these are not rooms drawn with +--+ and |", 0)
    if not block.header and (
        named := re.search(rb"(?i)height (\d{1,20})\nwidth (\d{1,20})", block.notes)
    ):
        block.header = [int(named[1]), int(named[2])]
    try:
        grid.extra_numbers = headers.check(block, *sizes)
    except FormatError as error:
        raise grid.ragged or error from None
    return (yield from part(interpret(grid, format, overrides), 0.5, 1))


def complete(found: Reading | FormatError, how: str) -> Reading:
    """A reading that can be solved. `how` says how to give the ends that it lacks."""
    if isinstance(found, FormatError):
        raise found
    if lacks := found.maze.lacks:
        raise FormatError(
            f"no {lacks} is marked in this {found.format.name} maze; {how}", found.line
        )
    return found
