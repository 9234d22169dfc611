"""The loops that cut rows into cells, one byte a cell."""

from array import array
from collections.abc import Callable
from itertools import compress, cycle, islice

from maze.model.bits import DOWN, LEFT, MINE, OPEN, RIGHT, UP
from maze.model.sweeps import holds_only

PART, SOFT, HARD, QUOTE = 0, 1, 2, 3  # what a character is to a field
NODES, UNNAMED = 1024, 255


def copy_rows(
    data: bytearray, starts: "array[int]", ends: "array[int]", out: bytearray, at: int, cols: int
) -> None:
    """Copy stretches of the data to `out`, from `at` on and `cols` apart."""
    for row in range(len(starts)):
        if starts[row] < ends[row]:
            out[at : at + ends[row] - starts[row]] = data[starts[row] : ends[row]]
        at += cols


def codes_in(symbols: memoryview) -> set[int]:
    """The different bytes. Most mazes have few, and it is quick to see that there are no others."""
    usual = set(symbols[:200])
    if len(symbols) <= 200 or holds_only(symbols, *islice(cycle(usual), 4)):
        return usual
    seen = bytearray(256)
    note_symbols(symbols, seen)
    return set(compress(range(256), seen))


def note_symbols(symbols: memoryview, seen: bytearray) -> None:
    for i in range(len(symbols)):
        seen[symbols[i]] = 1


def find_all(symbols: bytearray, first: int, last: int, wanted: bytes) -> "array[int]":
    found = array("i")
    for i in range(first, last):
        if wanted[symbols[i]]:
            found.append(i)
    return found


class Fields:
    """Cuts at separators. Each spelling is a node of a trie, so it is only ever named once."""

    def __init__(self, data: bytearray, name: Callable[[bytes], str]) -> None:
        self.data, self.name = data, name
        self.trie = array("H", bytes(2 * 256 * 16))
        self.spellings = [b""]
        self.codes = bytearray([UNNAMED]) * NODES
        self.names: list[str] = []
        self.restart(b"")

    def restart(self, hard: bytes) -> None:
        """Begin a grid. Two `hard` separators in a row have an empty field between them."""
        self.roles = bytearray([SOFT] * 33 + [PART] * 223)
        self.roles[34] = self.roles[39] = QUOTE
        for byte in hard:
            self.roles[byte] = HARD
        self.node, self.quoted, self.due = 0, False, True

    def cut(self, first: int, last: int, ends_row: bool, out: bytearray) -> int:
        """Write the fields that end between `first` and `last` to `out`, and count them."""
        count, node = 0, self.node
        for at in range(first, last):
            role = self.roles[self.data[at]]
            if role == QUOTE:
                self.quoted = not self.quoted
            if role in (PART, QUOTE) or self.quoted:
                node = self.trie[256 * node + self.data[at]] or self.grow(node, self.data[at])
            else:
                if node or (role == HARD and self.due):
                    out[count] = self.code(node)
                    count += 1
                    node, self.due = 0, False
                self.due |= role == HARD
        if ends_row:
            if node:
                out[count] = self.code(node)
                count += 1
            node, self.quoted, self.due = 0, False, True
        self.node = node
        return count

    def grow(self, node: int, byte: int) -> int:
        """A new node; the last one stands for every spelling that found no room."""
        new = len(self.spellings)
        if new == NODES:
            return NODES - 1
        if 256 * new == len(self.trie):
            self.trie = array("H", bytes(self.trie) + bytes(512 * new))
        self.spellings.append(self.spellings[node] + bytes([byte]) if new < NODES - 1 else b"...")
        self.trie[256 * node + byte] = new
        return new

    def code(self, node: int) -> int:
        return self.codes[node] if self.codes[node] != UNNAMED else self.new_code(node)

    def new_code(self, node: int) -> int:
        name = self.name(self.spellings[node]) if len(self.names) < UNNAMED - 1 else "..."
        if name not in self.names:
            self.names.append(name)
        self.codes[node] = self.names.index(name)
        return self.codes[node]


class Rooms:
    """Cuts a drawing with thin walls into rooms, each `high` by `wide` characters."""

    def __init__(
        self, drawing: bytearray, width: int, high: int, wide: int, walls: bytes, rank: bytes
    ) -> None:
        self.drawing, self.width, self.high, self.wide = drawing, width, high, wide
        self.walls, self.rank = walls, rank
        self.rows, self.cols = len(drawing) // width // high, (width - 1) // wide

    def corner(self, room: int) -> int:
        return room // self.cols * self.high * self.width + room % self.cols * self.wide

    def cut(self, first: int, last: int, symbols: bytearray, doors: bytearray) -> None:
        for room in range(first, last):
            corner, below = self.corner(room), self.high * self.width
            symbols[room] = self.drawing[self.find_symbol(room)]
            doors[room] = (
                self.is_door(corner, 1, self.wide) << UP
                | self.is_door(corner + self.wide, self.width, self.high) << RIGHT
                | self.is_door(corner + below, 1, self.wide) << DOWN
                | self.is_door(corner, self.width, self.high) << LEFT
                | MINE
                | OPEN
            )

    def is_door(self, post: int, stride: int, length: int) -> bool:
        """A side is a door if any of it is missing."""
        wall = 1
        for along in range(1, length):
            wall &= self.walls[self.drawing[post + along * stride]]
        return wall == 0

    def find_symbol(self, room: int) -> int:
        """Where the room's most telling character is; a marker may stand in its doorway."""
        corner = self.corner(room)
        best = corner + self.width + 1
        for down in range(self.high + (room // self.cols == self.rows - 1)):
            for across in range(self.wide + (room % self.cols == self.cols - 1)):
                at = corner + down * self.width + across
                if self.rank[self.drawing[at]] > self.rank[self.drawing[best]]:
                    sides = (down % self.high == 0) + (across % self.wide == 0)
                    if sides == 0 or (sides == 1 and self.rank[self.drawing[at]] > 2):
                        best = at
        return best


def overlay(symbols: bytearray, over: bytes, floor: int) -> None:
    """Let the bytes of `over` that are not 0 replace the floor."""
    for i in range(len(symbols)):
        if over[i] and symbols[i] == floor:
            symbols[i] = over[i]


def swap_where(symbols: bytearray, chosen: bytes, table: bytes) -> None:
    """Translate only the chosen symbols."""
    for i in range(len(symbols)):
        if chosen[i]:
            symbols[i] = table[symbols[i]]
