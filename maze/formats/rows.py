"""Stage two: which rows belong to which maze."""

import re
from itertools import islice
from math import prod
from operator import sub

from maze.formats.block import Block
from maze.formats.cutters import codes_in
from maze.formats.headers import MOST_LINES, NUMBERS, alike, header_length, numbers_in, width
from maze.formats.margins import FILLER, GOALS, MARKERS, MOST_NOTES, STARTS, Margins
from maze.formats.scan import ROW, Lines
from maze.formats.separated import separator_of
from maze.formats.text import Text
from maze.model.work import PIECE, Work, pieces


def find_blocks(text: Text) -> Work[list[Block]]:
    lines = Lines(text)
    while lines.scan(PIECE):
        yield lines.at / len(text.data)
    finder = Finder(text, lines)
    yield from finder.margins.settle_words()
    yield from finder.gather()
    blocks: list[Block] = []
    for parts in finder.groups:
        blocks += finder.join(parts)
        yield 1
    return blocks


class Part:
    """Rows with no empty line between them."""

    def __init__(self, lines: Lines, top: int, first: int, last: int) -> None:
        self.top, self.first, self.last = top, first, last  # the header runs from top to first
        self.header = numbers_in([lines.head(line) for line in range(top, first)])
        self.ends: set[str] = set()  # those it has markers for; not looked for in a lone part

    @property
    def height(self) -> int:
        return self.last - self.first


class Finder:
    def __init__(self, text: Text, lines: Lines) -> None:
        self.text, self.lines, self.kinds, self.head = text, lines, lines.kinds, lines.head
        self.margins = Margins(text, lines)
        self.groups: list[list[Part]] = []  # the parts of each maze
        self.ends_seen: set[str] = set()  # in the last group
        markers = {"start": STARTS, "goal": GOALS}
        self.markers = [
            (end, code)
            for code, name in enumerate(text.names)
            for end in markers
            if name in markers[end]
        ]

    def gather(self) -> Work[None]:
        """Go through the runs of rows, and put each with the maze above or begin another."""
        at, margins = 0, self.margins
        while (top := self.kinds.find(ROW, at)) >= 0:
            yield 1
            last = self.end_of_run(top)
            if margins.trim_top(range(top, last)):
                continue
            coming = list(islice(margins.rows_from(top, len(self.kinds)), MOST_LINES + 2))
            heads = [self.head(line) for line in coming]
            count = header_length(heads, last - top)
            if count == len(coming) or (last - top == len(coming) and self.is_footer(heads)):
                margins.set_aside(top, "stray numbers")
                return
            part = Part(self.lines, top, coming[count], self.end_of_run(coming[count]))
            self.stop_at_next_header(part)
            while margins.trim_bottom(range(part.first, part.last)):
                part.last -= 1
            if self.groups or self.kinds.find(ROW, part.last) >= 0:
                part.ends = yield from self.ends_in(part)
            if self.groups and self.continues(self.groups[-1], part):
                self.groups[-1].append(part)
            else:
                self.groups.append([part])
                self.ends_seen = set(part.ends)
            at = part.last

    def end_of_run(self, first: int) -> int:
        match = re.compile(b"r*").match(self.kinds, first)
        return match.end() if match else first

    def is_footer(self, heads: list[bytes]) -> bool:
        """Whether the last lines of the text are numbers that cannot be rows of the maze above."""
        if not self.groups or not self.groups[-1][0].header or len(heads) > 2:
            return False
        above = self.head(self.groups[-1][-1].first)
        return all(NUMBERS.fullmatch(head) and not alike(head, above) for head in heads)

    def stop_at_next_header(self, part: Part) -> None:
        """Mazes with headers need no empty line between them."""
        for line in (part.first + height for height in part.header[:3]):
            if part.first < line < part.last:
                head = self.head(line)
                if (
                    len(head) < 20
                    and NUMBERS.fullmatch(head)
                    and not alike(head, self.head(line - 1))
                ):
                    part.last = line

    def ends_in(self, part: Part) -> Work[set[str]]:
        codes: set[int] = set()
        for first, last in pieces(self.lines.ends[part.last - 1], self.lines.starts[part.first]):
            codes |= codes_in(memoryview(self.text.data)[first:last])
            yield 1
        is_numeric = set(self.head(part.first)) <= FILLER | set(b"0123")
        markers = self.markers + [("start", ord("2")), ("goal", ord("3"))] * is_numeric
        return {end for end, code in markers if code in codes}

    def widest(self, part: Part) -> int:
        rows = slice(part.first, part.last)
        return int(max(map(sub, self.lines.ends[rows], self.lines.starts[rows])))

    def continues(self, group: list[Part], part: Part) -> bool:
        """Whether a part is more of the maze above: its next layer, or its rows after a gap."""
        above, header = group[-1], group[0].header
        between = self.margins.notes(above.last, part.top)
        if part.header or (between and not re.search(rb"(?i)layer|floor", between)):
            return False
        if len(header) == 3 and part.height == above.height:
            cells = len(group) * above.height * min(width(self.head(above.first)), max(header))
            return cells < prod(header) and len(group) < max(header)
        ends = part.ends
        if "start" in ends & self.ends_seen or (ends & self.ends_seen and part.height > 1):
            return False
        self.ends_seen |= ends
        as_wide = self.margins.same_width(above.first, part.first)
        return as_wide or self.widest(above) == self.widest(part) or bool(self.ends_seen)

    def join(self, parts: list[Part]) -> list[Block]:
        """Empty lines part layers, or mazes, or nothing at all."""
        heights, header = [part.height for part in parts], parts[0].header
        block = self.block(parts)
        if len(parts) == 1:
            return [block]
        symbols = set(b"".join(block.sample()))
        numeric, even = symbols <= FILLER | MARKERS | set(b"0123.-"), len(set(heights)) == 1
        numeric = numeric and bool(symbols & set(b"01"))
        marked = any(part.ends for part in parts[:50])
        if len(header) == 3 or (even and heights[0] > 1 and sum(heights) not in header[:2]):
            if len(header) != 3 and not numeric and not marked:
                return [self.block([part]) for part in parts]
            if len(header) != 3 and marked:
                block.assumed.append(f"the {len(parts)} grids are the layers of one maze")
            block.heights = heights
        elif numeric and not header and len(parts) > 2 and not even:
            block.heights = heights  # layers of different heights, which is refused in due course
        elif sum(heights) not in header[:2]:
            gap = self.text.line_of(self.lines.ends[parts[0].last - 1]) + 1
            spaces = b" " in b"".join(block.sample()) or min(block.indents) < max(block.indents)
            if spaces and not numeric and not even and not separator_of(block):
                whole = Part(self.lines, parts[0].top, parts[0].first, parts[-1].last)
                block = self.block([whole])
                block.assumed.append(f"the empty line {gap} is a row of open cells")
            else:
                block.assumed.append(f"the empty line {gap} does not end the maze")
        return [block]

    def block(self, parts: list[Part]) -> Block:
        block, lines, top, last = Block(self.text), self.lines, parts[0].top, parts[-1].last
        for part in parts:
            block.starts += lines.starts[part.first : part.last]
            block.indents += lines.indents[part.first : part.last]
            block.ends += lines.ends[part.first : part.last]
        block.heights, block.header = [len(block.starts)], parts[0].header
        block.span = lines.starts[top], lines.ends[last - 1]
        before, after = self.kinds.rfind(ROW, 0, top) + 1, self.kinds.find(ROW, last)
        block.notes = self.margins.notes(max(before, top - MOST_NOTES), parts[0].first)
        if after < 0:
            block.notes += b"\n" + self.margins.notes(last, len(self.kinds))
        nearby = range(max(before, top - 1), last + (MOST_NOTES if after < 0 else 1))
        edges = (*nearby[:MOST_NOTES], *nearby[MOST_NOTES:][-MOST_NOTES - 1 :])
        block.assumed = [self.margins.doubts[line] for line in edges if line in self.margins.doubts]
        return block
