"""Loops over every cell, kept so plain that the C compiler can do many cells at once."""

from typing import Any

from maze.model.bits import OPEN

View = Any  # a memoryview; with `shape` for its length, the compiler can prove the bounds checks


def close_towards_walls(cells: View, beyond: View, move: int) -> None:
    """Take `move` from each cell whose partner in `beyond` is a wall."""
    others = 255 - (1 << move)
    for i in range(min(cells.shape[0], beyond.shape[0])):
        cells[i] &= 255 if beyond[i] & OPEN else others


def close_stripes(cells: View, first: int, width: int, period: int, move: int) -> None:
    """Take `move` from `width` cells in every `period`."""
    while first < len(cells):
        for i in range(first, first + width):
            cells[i] &= 255 - (1 << move)
        first += period


def bits_in_stripes(cells: bytes, first: int, width: int, period: int) -> int:
    """Every bit that is set in any of `width` cells in every `period`."""
    bits = 0
    while first < len(cells):
        for i in range(first, first + width):
            bits |= cells[i]
        first += period
    return bits


def bits_in(cells: bytes) -> int:
    bits = 0
    for i in range(len(cells)):
        bits |= cells[i]
    return bits


def any_one_way(cells: View, beyond: View, move: int, back: int) -> bool:
    """Whether `move` and the move `back` from the partner in `beyond` ever disagree."""
    differ = 0
    for i in range(min(cells.shape[0], beyond.shape[0])):
        differ |= (cells[i] >> move) ^ (beyond[i] >> back)
    return differ & 1 == 1
