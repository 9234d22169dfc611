"""Mazes as text. `read` runs four stages, and `table` lists the formats.

text     bytes become one byte a character  text.py
rows     the rows of each maze are found    scan.py, margins.py, headers.py, rows.py, brackets.py
symbols  rows are cut into symbols          packed.py, separated.py, symbols.py, cutters.py
meaning  a format gives each its role       meaning.py, ends.py, and the formats
"""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
