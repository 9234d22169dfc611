"""The generators: a file for each, listed in `table`."""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
