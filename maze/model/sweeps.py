"""Loops over every cell, kept so plain that the C compiler can do many cells at once."""


def close_towards_walls(cells: memoryview, beyond: memoryview, move: int) -> None:
    """Take `move` from each cell whose partner in `beyond` is a wall, eight cells to a word."""
    others = int.from_bytes(bytes([255 - (1 << move)]) * 8)
    for i in range(len(cells)):
        cells[i] &= others | beyond[i] >> 7 - move  # the partner's OPEN bit lands on the move's


def count_of(data: bytes | memoryview, byte: int) -> int:
    """As `bytes.count`, which goes a byte at a time."""
    count = 0
    for i in range(len(data)):
        count += data[i] == byte
    return count


def has_controls(text: bytes) -> bool:
    """Whether it holds any control character but the line feed."""
    found = 0
    for i in range(len(text)):
        found |= (text[i] < 32) & (text[i] != 10)
    return found != 0


def close_stripes(cells: memoryview, first: int, width: int, period: int, move: int) -> None:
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


def any_one_way(cells: memoryview, beyond: memoryview, move: int, back: int) -> bool:
    """Whether `move` and the move `back` from the partner in `beyond` ever disagree."""
    differ = 0
    for i in range(min(len(cells), len(beyond))):
        differ |= (cells[i] >> move) ^ (beyond[i] >> back)
    return differ & 1 == 1
