"""What differs between textbooks, as named options."""

import re
from typing import NamedTuple

from maze.model.errors import UsageError
from maze.model.moves import BY_LETTER, BY_NAME, NAMES

CHOICES = {
    "mark": ("auto", "push", "pop"),
    "stop": ("taken", "seen"),
    "ties": ("auto", "newest", "oldest", "nearest", "position"),
    "heuristic": ("auto", "manhattan", "euclidean", "octile", "chebyshev", "zero"),
    "hand": ("right", "left"),
}
HELP = {
    "lives": "How many mines it takes to kill.",
    "diagonal": "Allow diagonal moves, at √2 times the cost.",
    "order": "Neighbour order, such as up,down,left,right or NESW.",
    "mark": "Mark a cell when it is pushed, or when it is popped.",
    "stop": "Stop when the goal is taken from the frontier, or as soon as it is seen.",
    "ties": "Which of two equal priorities comes first.",
    "heuristic": "How the distance to the goal is estimated.",
    "hand": "Which hand the wall follower keeps on the wall.",
}


class Options(NamedTuple):
    lives: int = 3
    diagonal: bool = False
    order: str = ""
    mark: str = "auto"
    stop: str = "taken"
    ties: str = "auto"
    heuristic: str = "auto"
    hand: str = "right"

    def check(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise UsageError(f"{name} must be one of {', '.join(choices)}")
        if not isinstance(self.lives, int) or not 1 <= self.lives <= 1_000_000:
            raise UsageError("lives must be a whole number from 1 to 1000000")
        self.moves()

    def moves(self) -> list[int]:
        """All ten moves: those that `order` names, then the others."""
        named: list[int] = []
        for word in re.findall(r"[^\s,]+", self.order.lower()):
            if word in BY_NAME:
                named.append(BY_NAME[word])
            elif set(word) <= set(BY_LETTER):
                named += [BY_LETTER[letter] for letter in word]
            else:
                raise UsageError(f"{word!r} is not a direction; try up,down,left,right or NESW")
        if len(set(named)) < len(named):
            raise UsageError("the neighbour order names a direction twice")
        return named + [move for move in range(len(NAMES)) if move not in named]
