"""Loops over every cell, kept so plain that the C compiler can do many cells at once.

They have no branch or early exit, and take their numbers as arguments: a browser would build a
constant anew for every sixteen cells. Time a change both natively and on the page.
"""


def mask(cells: memoryview, masks: bytes | bytearray | memoryview) -> None:
    """Keep only the bits that each cell's mask has too."""
    if len(cells) != len(masks):  # told this once, the compiler need not check each index
        raise ValueError("the lengths differ")
    for i in range(len(cells)):
        cells[i] &= masks[i]


def mask_at_walls(cells: memoryview, beyond: memoryview, wall: int, kept: int) -> None:
    """Keep only some bits of each cell whose partner in `beyond` is `wall`."""
    if len(cells) != len(beyond):
        raise ValueError("the lengths differ")
    for i in range(len(cells)):
        cells[i] &= kept | 255 * (beyond[i] != wall)


def count_of(data: bytes | memoryview, byte: int) -> int:
    """As `bytes.count`, which goes a byte at a time."""
    count = 0
    for i in range(len(data)):
        count += data[i] == byte
    return count


def lowest_except(data: bytes, byte: int) -> int:
    lowest = 255
    for i in range(len(data)):
        this = data[i] | 255 * (data[i] == byte)
        lowest = min(lowest, this)
    return lowest


def holds_only(data: memoryview, a: int, b: int, c: int, d: int) -> bool:
    """Whether every byte is one of these four."""
    unlike = 0
    for i in range(len(data)):
        from_a, from_b, from_c, from_d = data[i] ^ a, data[i] ^ b, data[i] ^ c, data[i] ^ d
        unlike |= min(from_a, from_b, from_c, from_d)
    return unlike == 0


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
