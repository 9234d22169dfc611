"""Finds the answer in what a program printed, whatever else it printed around it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from maze.model.moves import BY_LETTER, BY_NAME, Position
from maze.model.work import Work

N = r"(-?\d{1,9})"
NAMED = r"(?:[a-z]{1,6} ?[=:] ?)?"
POSITION = re.compile(
    rf"(?im)\[{N}\]\[{N}\](?:\[{N}\])?"
    rf"|[(\[{{<] *{NAMED}{N} *[,; ] *{NAMED}{N}(?: *[,; ] *{NAMED}{N})? *[)\]}}>]"
    rf"|\brow[ =:]+{N}[, ]+col(?:umn)?[ =:]+{N}()"
    rf"|(?<![\d,]){N},{N}(?:,{N})?(?![\d,])"
    rf"|^ *{N},? +{N}(?:,? +{N})? *$"
)
DIRECTION = re.compile(
    rf"\b(?i:{'|'.join(sorted(BY_NAME, key=len, reverse=True))})\b|\b(?:[UDLR]+|[NESW]+)\b"
    r"|(?m:^[\[ ]*(?:[udlr](?:[, ']*[udlr])*|[nesw](?:[, ']*[nesw])*)[\] ]*$)"
    r"|(?<=')[udlrnesw](?=')|[↑→↓←]"
)
ARROWS = {"↑": "u", "→": "r", "↓": "d", "←": "l"}
NO_PATH = re.compile(
    r"(?im)\bno (?:\w+ )?(?:solution|path|route|way|exit|escape)|(?:path|solution|exit) not found"
    r"|unsolv|not (?:\w+ )?solv|unreachable|impossible|trapped"
    r"|(?:cannot|can't|could not|couldn't|unable to) (?:\w+ )?(?:solv|find|reach|escap)"
)
NOTHING = re.compile(r"(?im)^(?:[^\n]{0,20}:)? *(?:\[ *\]|none|null|-1) *$")
IS_THE_PATH = re.compile(r"(?i)(?:path|route|solution|moves|directions)[^\n]{0,30}\s*\W*$")
IS_OTHER = re.compile(r"(?i)(?:visited|explored|frontier|queue|stack|shape|size)\W*$")


class Run(NamedTuple):
    """Matches that follow one another with only punctuation, or one repeated label, between."""

    matches: list[re.Match[str]]
    before: str

    @property
    def weight(self) -> tuple[bool, bool, int]:
        several = len(self.matches) > 1
        return (
            several and not IS_OTHER.search(self.before),
            bool(IS_THE_PATH.search(self.before)),
            len(self.matches),
        )


def runs(text: str, matches: Iterable[re.Match[str]]) -> Work[list[Run]]:
    found: list[Run] = []
    end, label = 0, ""
    for count, match in enumerate(matches):
        gap = text[end : match.start()]
        words = " ".join(re.findall(r"[^\W\d]{2,}", gap.lower())) if len(gap) > 4 else ""
        closes = re.search(r"[\])]\s*\n\s*\[\s*[(\['\"]", gap) if len(gap) > 2 else None
        if not found or closes or words not in ("", "then", label) or len(gap) > 200:
            found.append(Run([], gap[-60:]))
            own_line = gap.rpartition("\n")[2]
            label = " ".join(re.findall(r"[^\W\d]{2,}", own_line.lower()))
        found[-1].matches.append(match)
        end = match.end()
        if count % 1024 == 0:
            yield end / len(text)
    return found


def best(found: list[Run]) -> Run | None:
    return max(reversed(found), key=lambda run: run.weight, default=None)


def find_positions(text: str) -> Work[tuple[list[Position], str]]:
    """The likeliest list of positions, and how its first one is written."""
    text = re.sub(r"find_maze_path.*", "", text)
    run = best((yield from runs(text, POSITION.finditer(text))))
    if run is None:
        return [], ""
    positions = [tuple(map(int, filter(None, match.groups()))) for match in run.matches]
    return positions, run.matches[0][0]


def find_moves(text: str) -> Work[bytes]:
    run = best((yield from runs(text, DIRECTION.finditer(text))))
    return bytes(move for match in (run.matches if run else ()) for move in moves_in(match[0]))


def moves_in(word: str) -> Iterator[int]:
    word = ARROWS.get(word, word).lower()
    if word in BY_NAME:
        yield BY_NAME[word]
    else:
        yield from (BY_LETTER[letter] for letter in word if letter in BY_LETTER)


def split_answers(text: str, count: int) -> list[str] | None:
    """An answer for each of several mazes: one a line, or one a paragraph."""
    if count == 1:
        return [text]
    lines = [line for line in text.splitlines() if line.strip()]
    lists = [
        line
        for line in lines
        if re.search(r"\[(?:\W*[A-Za-z]|\s*\]|\s*[(\[])", line)
        or NO_PATH.search(line)
        or NOTHING.search(line)
    ]
    paragraphs = re.split(r"\n\s*\n", text.strip())
    return next((parts for parts in (lists, paragraphs, lines) if len(parts) == count), None)
