"""From a state to pixels and shapes. The page and the SVG files show the same picture."""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
