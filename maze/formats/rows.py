"""Stage two: which lines are the rows of which maze, and which are titles, headers or notes."""

import re
from collections.abc import Iterator
from itertools import islice
from operator import sub

from maze.formats import headers
from maze.formats.block import Block
from maze.formats.headers import width
from maze.formats.scan import ROW, WORDS, Lines
from maze.formats.symbols import separator_of
from maze.formats.text import Text
from maze.model.work import PIECE, Work

STARTS, GOALS = "SsAaPpRrMm🚩", "GgEeFfBbTtCc🏁"
MARKERS = set((STARTS + GOALS).encode("ascii", "ignore"))
FILLER = set(b" \t,;\"'")
MOST_NOTES = 20


def find_blocks(text: Text) -> Work[list[Block]]:
    lines = Lines(text)
    while lines.scan(PIECE):
        yield lines.at / len(text.data)
    finder = Finder(text, lines)
    yield from finder.settle_words()
    yield from finder.gather()
    blocks: list[Block] = []
    for parts in finder.groups:
        blocks += finder.join(parts)
        yield 1
    return blocks


def is_row(line: bytes, familiar: set[int], rows_alike: int) -> bool:
    """Whether a line with a word in it is a row after all, given the symbols of its neighbours
    and how many of the two next to it are rows of the same width."""
    symbols = [byte for byte in line if byte not in FILLER]
    usual = sum(byte in familiar for byte in symbols)
    if rows_alike == 2 or re.fullmatch(rb"(?i)(?:(?:true|false)\W*)+\w{0,4}", line):
        return True
    if rows_alike and b"," in line and not re.search(rb"[:=]", line):
        return 2 * usual >= line.count(b",")  # a damaged cell among sound ones
    markers = min(2, len((set(symbols) - familiar) & MARKERS))
    is_sentence = re.search(rb"[:=`]|[A-Za-z]{3} [a-z]{2}", line)
    return bool(familiar) and not is_sentence and 4 * (usual + markers) > 3 * len(symbols)


class Part:
    """Rows with no empty line between them."""

    def __init__(self, lines: Lines, top: int, first: int, last: int) -> None:
        self.top, self.first, self.last = top, first, last  # the header runs from top to first
        self.height = last - first
        self.header = headers.numbers_in([lines.head(line) for line in range(top, first)])


class Finder:
    def __init__(self, text: Text, lines: Lines) -> None:
        self.text, self.lines, self.kinds = text, lines, lines.kinds
        self.groups: list[list[Part]] = []
        self.doubts: dict[int, str] = {}  # by line
        self.ends_seen: set[str] | None = None

    def length(self, line: int) -> int:
        return self.lines.ends[line] - self.lines.starts[line] - self.lines.indents[line]

    def same_width(self, one: int, other: int) -> bool:
        if self.length(one) == self.length(other):
            return True
        this, that = self.lines.head(one), self.lines.head(other)
        return this.count(b",") == that.count(b",") > 0 or (
            len(that) < 400 and width(this) == width(that) < len(that)
        )

    def doubt(self, line: int, what: str) -> None:
        number = self.text.line_of(self.lines.starts[line])
        self.doubts[line] = f"line {number} is {what}, and not part of the maze"

    def settle_words(self) -> Work[None]:
        """Some rows happen to spell something, and some words might be a row."""
        kinds, head = self.kinds, self.lines.head
        for match in re.finditer(rb"[rw]+", bytes(kinds)) if WORDS in kinds else ():
            first, last = match.span()
            known = {byte for at in islice(self.rows_from(first, last), 20) for byte in head(at)}
            for line in (first + words.start() for words in re.finditer(b"w", match[0])):
                alike = [
                    at
                    for at in (line - 1, line + 1)
                    if first <= at < last and self.same_width(line, at)
                ]
                rows_alike = sum(kinds[at] == ROW for at in alike)
                familiar = known or {byte for at in alike for byte in head(at)}
                if is_row(head(line), familiar, rows_alike):
                    kinds[line] = ROW
                elif rows_alike and (familiar - FILLER).intersection(head(line)):
                    self.doubt(line, "a title or a note")
                if line % 256 == 0:
                    yield 1

    def rows_from(self, first: int, last: int) -> Iterator[int]:
        line = self.kinds.find(ROW, first, last)
        while line >= 0:
            yield line
            line = self.kinds.find(ROW, line + 1, last)

    def is_decoration(self, line: int, inner: int, body: range) -> bool:
        """Whether a line at the edge of a block is a rule or a label that has no word in it."""
        own = set(self.lines.head(line)) - FILLER
        if inner not in body or self.same_width(line, inner) or own <= set(b"0123456789xX"):
            return False
        underline = len(own) == 1 and own < set(b"-=~") and self.kinds[line - 1 : line] == b"w"
        if underline and self.length(line) != self.length(body[-1]):
            return True
        others = (self.lines.head(at) for at in (*body[:20], *body[-5:]) if at != line)
        shared = any(own.intersection(head) for head in others)
        return not shared and not own <= MARKERS | set(b"#%@*.xX")

    def gather(self) -> Work[None]:
        """Go through the runs of rows, and put each with the maze above or begin another."""
        at, total = 0, len(self.kinds)
        while (first := self.kinds.find(ROW, at)) >= 0:
            yield 1
            last = self.end_of_run(first)
            if self.is_decoration(first, first + 1, range(first, last)) or self.is_rule(
                first, last
            ):
                self.kinds[first], at = WORDS, first + 1
                continue
            coming = list(islice(self.rows_from(first, total), headers.MOST_LINES + 2))
            heads = [self.lines.head(line) for line in coming]
            count = headers.header_length(heads, last - first)
            if self.groups and last - first == len(coming) and self.is_footer(heads):
                count = len(coming)
            if count == len(coming):
                self.doubt(first, "a stray number")
                return
            top, first = first, coming[count]
            last = self.end_of_run(first)
            while self.is_decoration(last - 1, last - 2, range(first, last)):
                last -= 1
                self.kinds[last] = WORDS
            part = Part(self.lines, top, first, last)
            self.stop_at_next_header(part)
            if self.groups and self.continues(self.groups[-1], part):
                self.groups[-1].append(part)
            else:
                self.groups.append([part])
                self.ends_seen = None
            at = part.last

    def end_of_run(self, first: int) -> int:
        match = re.compile(b"r*").match(self.kinds, first)
        return match.end() if match else first

    def is_rule(self, first: int, last: int) -> bool:
        alone = last == first + 1 and self.kinds.find(ROW) != self.kinds.rfind(ROW)
        return alone and bool(re.fullmatch(rb"-{3}|={3,}|~{3,}", self.lines.head(first)))

    def is_footer(self, heads: list[bytes]) -> bool:
        """Whether the last lines of the text are numbers that cannot be rows of the maze above."""
        above = width(self.lines.head(self.groups[-1][-1].first))
        numbers = all(headers.NUMBERS.fullmatch(head) and width(head) != above for head in heads)
        return numbers and len(heads) <= 2 and bool(self.groups[-1][0].header)

    def stop_at_next_header(self, part: Part) -> None:
        """Mazes with headers need no empty line between them."""
        for height in part.header[:2]:
            line = part.first + height
            if part.first < line < part.last:
                head, above = self.lines.head(line), self.lines.head(line - 1)
                if (
                    headers.NUMBERS.fullmatch(head)
                    and len(head) < 20
                    and width(head) != width(above)
                ):
                    part.last, part.height = line, height
                    return

    def ends_in(self, part: Part) -> set[str]:
        first, last = self.lines.starts[part.first], self.lines.ends[part.last - 1]
        numeric = set(self.lines.head(part.first)) <= FILLER | set(b"0123")
        kinds = {"start": STARTS + "2" * numeric, "goal": GOALS + "3" * numeric}
        return {
            end
            for end, symbols in kinds.items()
            for symbol in symbols
            if symbol in self.text.names
            and self.text.data.find(self.text.names.index(symbol), first, last) >= 0
        }

    def widest(self, part: Part) -> int:
        rows = slice(part.first, part.last)
        return int(max(map(sub, self.lines.ends[rows], self.lines.starts[rows])))

    def continues(self, group: list[Part], part: Part) -> bool:
        """Whether a part is more of the maze above: its next layer, or its rows after a gap."""
        above = group[-1]
        between = self.notes(above.last, part.top)
        if part.header or (between and not re.search(rb"(?i)layer|floor", between)):
            return False
        if len(group[0].header) == 3 and len(group) * above.height < max(group[0].header) ** 2:
            return len(group) < max(group[0].header) and part.height == above.height
        if self.ends_seen is None:
            self.ends_seen = self.ends_in(group[0])
        ends = self.ends_in(part)
        if "start" in ends & self.ends_seen or (ends & self.ends_seen and part.height > 1):
            return False
        self.ends_seen |= ends
        alike = self.same_width(above.first, part.first) or self.widest(above) == self.widest(part)
        return alike or bool(self.ends_seen)

    def notes(self, first: int, last: int) -> bytes:
        found = islice(re.compile(b"w").finditer(self.kinds, first, last), MOST_NOTES)
        return b"\n".join(self.lines.head(match.start()) for match in found)

    def join(self, parts: list[Part]) -> list[Block]:
        """Empty lines part layers, or mazes, or nothing at all."""
        heights, header = [part.height for part in parts], parts[0].header
        block = self.block(parts)
        if len(parts) == 1:
            return [block]
        symbols = set(b"".join(block.sample()))
        numeric, even = symbols <= FILLER | MARKERS | set(b"0123.-"), len(set(heights)) == 1
        numeric = numeric and bool(symbols & set(b"01"))
        marked = any(self.ends_in(part) for part in parts[:50])
        if len(header) == 3 or (even and heights[0] > 1 and sum(heights) not in header[:2]):
            if len(header) != 3 and not numeric and not marked:
                return [self.block([part]) for part in parts]
            if len(header) != 3 and marked:
                block.assumed.append(f"the {len(parts)} grids are the layers of one maze")
            block.heights = heights
        elif numeric and not header and len(parts) > 2 and not even:
            usual = max(heights[:100], key=heights[:100].count)
            odd = next(part for part in parts if part.height != usual)
            cause = f"this layer has {odd.height} rows, but others have {usual}"
            raise self.text.error(cause, self.lines.starts[odd.first])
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
        block.notes = self.notes(max(before, top - MOST_NOTES), parts[0].first)
        if after < 0:
            block.notes += b"\n" + self.notes(last, len(self.kinds))
        nearby = range(max(before, top - 1), last + (MOST_NOTES if after < 0 else 1))
        edges = (*nearby[:MOST_NOTES], *nearby[MOST_NOTES:][-MOST_NOTES - 1 :])
        block.assumed = [self.doubts[line] for line in edges if line in self.doubts]
        return block
