"""The searches: a file for each algorithm, listed in `table`."""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
