"""What stage two finds: where the rows of one maze are, and what stands around them."""

from array import array

from maze.formats.text import Text


class Block:
    def __init__(self, text: Text) -> None:
        self.text = text
        self.starts, self.indents, self.ends = array("i"), array("i"), array("i")
        self.heights: list[int] = []  # rows in each layer
        self.header: list[int] = []  # the numbers above the grid
        self.span = (0, 0)  # of the header and the rows
        self.notes = b""  # the words before and after
        self.bracketed = self.quoted = False
        self.assumed: list[str] = []

    def add_row(self, start: int, end: int) -> None:
        self.starts.append(start)
        self.indents.append(0)
        self.ends.append(end)

    def sample(self) -> list[bytes]:
        """The beginnings of some rows, from the top and from the bottom."""
        count, data = len(self.starts), self.text.data
        rows = range(count) if count <= 24 else [*range(16), *range(count - 8, count)]
        firsts = [(self.starts[row] + self.indents[row], self.ends[row]) for row in rows]
        return [bytes(data[first : min(end, first + 400)]) for first, end in firsts]
