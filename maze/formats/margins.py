"""Tells the rows of a maze from the titles, rules, labels and notes around them."""

import re
from collections.abc import Iterator
from itertools import islice

from maze.formats.headers import NUMBERS, alike
from maze.formats.scan import ROW, WORDS, Lines
from maze.formats.text import Text
from maze.model.work import Work

STARTS, GOALS = "SsAaPpRrMm🚩", "GgEeFfBbTtCc🏁"
MARKERS = set((STARTS + GOALS).encode("ascii", "ignore"))
FILLER = set(b" \t,;\"'")
MOST_NOTES = 20


def is_row(line: bytes, familiar: set[int], rows_alike: int) -> bool:
    """Whether a line with a word in it is a row after all, given the symbols of its neighbours
    and how many of the two next to it are rows of the same width."""
    symbols = [byte for byte in line if byte not in FILLER]
    usual = sum(byte in familiar for byte in symbols)
    if rows_alike == 2 or re.fullmatch(rb"(?i)(?:(?:true|false)\W*)+\w{0,4}", line):
        return True
    if rows_alike and b"," in line and not re.search(rb"[:=]", line):
        return 2 * usual >= line.count(b",")  # a damaged cell among sound ones
    new = len(symbols) - usual
    adds_only_ends = new <= 2 and set(symbols) <= familiar | MARKERS
    is_sentence = re.search(rb"[:=`]|[A-Za-z]{3} [a-z\d]", line)
    return adds_only_ends and not is_sentence and usual > (0 if rows_alike else 2 * new)


def numbers_columns(line: bytes) -> bool:
    """As a table's labels do, `0,1,2,3`, or a ruler, `0123456789012`."""
    labels = b",".join(b"%d" % column for column in range(30))
    return (len(line) > 6 and labels.startswith(line[: len(labels)])) or (
        len(line) > 4 and (b"0123456789" * 40).startswith(line)
    )


class Margins:
    """Corrects the kinds that the scan gave to lines, and keeps its doubts for the user."""

    def __init__(self, text: Text, lines: Lines) -> None:
        self.text, self.lines, self.kinds, self.head = text, lines, lines.kinds, lines.head
        self.doubts: dict[int, str] = {}  # by line

    def length(self, line: int) -> int:
        return int(self.lines.ends[line] - self.lines.starts[line] - self.lines.indents[line])

    def same_width(self, one: int, other: int) -> bool:
        if self.length(one) == self.length(other):
            return True
        this, that = self.head(one), self.head(other)
        return this.count(b",") == that.count(b",") > 0 or (len(that) < 400 and alike(this, that))

    def rows_from(self, first: int, last: int) -> Iterator[int]:
        line = self.kinds.find(ROW, first, last)
        while line >= 0:
            yield line
            line = self.kinds.find(ROW, line + 1, last)

    def notes(self, first: int, last: int) -> bytes:
        found = islice(re.compile(b"w").finditer(self.kinds, first, last), MOST_NOTES)
        return b"\n".join(self.head(match.start()) for match in found)

    def set_aside(self, line: int, doubt: str = "") -> None:
        self.kinds[line] = WORDS
        if doubt:
            number = self.text.line_of(self.lines.starts[line])
            self.doubts[line] = f"line {number} is {doubt}, and not part of the maze"

    def settle_words(self) -> Work[None]:
        """Some rows happen to spell something, and some words might be a row."""
        kinds, head = self.kinds, self.head
        for match in re.finditer(rb"[rw]+", bytes(kinds)) if WORDS in kinds else ():
            first, last = match.span()
            known = {byte for at in islice(self.rows_from(first, last), 20) for byte in head(at)}
            for line in (first + words.start() for words in re.finditer(b"w", match[0])):
                beside = (at for at in (line - 1, line + 1) if first <= at < last)
                twins = [at for at in beside if self.same_width(line, at)]
                rows_alike = sum(kinds[at] == ROW for at in twins)
                familiar = known or {byte for at in twins for byte in head(at)}
                if is_row(head(line), familiar, rows_alike):
                    kinds[line] = ROW
                elif rows_alike and (familiar - FILLER).intersection(head(line)):
                    self.set_aside(line, "a title or a note")
                if line % 256 == 0:
                    yield 1

    def trim_top(self, body: range) -> bool:
        """Set aside the first of these lines if it is no row, and say whether it was."""
        line = body[0]
        is_alone = len(body) == 1 and self.kinds.find(ROW) != self.kinds.rfind(ROW)
        if len(body) > 2 and numbers_columns(self.head(line)):
            self.set_aside(line, "the numbers of the columns")
        elif self.is_decoration(line, line + 1, body) or (
            is_alone and re.fullmatch(rb"-{3}|={3,}|~{3,}", self.head(line))
        ):
            self.set_aside(line)
        return bool(self.kinds[line] == WORDS)

    def trim_bottom(self, body: range) -> bool:
        line, last, top = body[-1], self.head(body[-1]), self.head(body[0])
        is_drawing = not set(top) <= FILLER | MARKERS | set(b"0123456789")
        if is_drawing and b" " in last and NUMBERS.fullmatch(last) and not alike(last, top):
            self.set_aside(line, "stray numbers")
        elif self.is_decoration(line, line - 1, body):
            self.set_aside(line)
        return bool(self.kinds[line] == WORDS)

    def is_decoration(self, line: int, inner: int, body: range) -> bool:
        """Whether a line at the edge of a block is a rule or a label that has no word in it."""
        own = set(self.head(line)) - FILLER
        if inner not in body or self.same_width(line, inner) or own <= set(b"0123456789xX"):
            return False
        underline = len(own) == 1 and own < set(b"-=~") and self.kinds[line - 1 : line] == b"w"
        if underline and self.length(line) != self.length(body[-1]):
            return True
        others = (self.head(at) for at in (*body[:20], *body[-5:]) if at != line)
        shared = any(own.intersection(head) for head in others)
        return not shared and not own <= MARKERS | set(b"#%@*.xX")
