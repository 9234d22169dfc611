"""Mazes as text. `read` runs four stages, and `table` lists the formats.

text     bytes become one byte a character          text.py
rows     the rows of each maze are found            scan.py, rows.py, headers.py, brackets.py
symbols  rows are cut into a grid of symbols        cutters.py, symbols.py
meaning  a format says what each symbol stands for  meaning.py, ends.py, and the formats
"""

from maze.compiled import prefer_compiled

prefer_compiled(__name__)
