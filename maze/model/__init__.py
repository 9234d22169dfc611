"""What a maze is, whatever its format: cells, the moves between them, a start and goals."""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
