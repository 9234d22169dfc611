"""What an assignment is made of."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from maze.formats.description import Overrides, Reading
from maze.formats.read import reading
from maze.formats.table import FORMATS
from maze.formats.text import Source
from maze.model import features as can
from maze.model.errors import FormatError, UsageError
from maze.model.work import Work
from maze.search.options import Options
from maze.search.solution import Solution, solving

NO_SOLUTION = b"no solution found\n"


class Assignment(NamedTuple):
    name: str  # also that of its format
    summary: str
    algorithms: tuple[str, ...]  # the first is the default
    preset: dict[str, Any]
    output: Callable[[Reading, Solution], Iterator[bytes]]
    size: Callable[[Solution], int]  # of the output, in bytes, roughly
    report: Callable[[Solution], str] = lambda solution: ""  # for standard error

    def reading(self, source: Source, overrides: Overrides) -> Work[list[Reading | FormatError]]:
        """Read as usual, but settle any doubt in favour of the assignment's format."""
        usual = yield from reading(source, overrides)
        if overrides.format or all(isinstance(one, Reading) and not one.assumed for one in usual):
            return usual
        own = yield from reading(source, overrides._replace(format=self.name))
        return own if usable(own) >= usable(usual) else usual

    def solving(self, read: Reading, algorithm: str | None, options: Options) -> Work[Solution]:
        holds = FORMATS[self.name].holds
        kinds = (can.LAYERS, can.THIN_WALLS, can.MINES, can.CELL_COSTS)
        if odd := [kind for kind in kinds if kind not in holds and can.FEATURES[kind](read.maze)]:
            raise UsageError(f"the {self.name} assignment has no {' or '.join(odd)}")
        if algorithm and algorithm not in self.algorithms:
            raise UsageError(f"the {self.name} assignment uses {' or '.join(self.algorithms)}")
        if options.diagonal:
            raise UsageError(f"the {self.name} assignment has no diagonal moves")
        return solving(read.maze, algorithm or self.algorithms[0], options)

    def options(self, **chosen: Any) -> Options:
        return Options(**self.preset | chosen)


def usable(results: list[Reading | FormatError]) -> int:
    return sum(isinstance(one, Reading) and not one.maze.lacks for one in results)
