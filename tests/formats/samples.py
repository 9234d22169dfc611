"""One clean text of each format, with its shape and its fewest moves."""

SAMPLES = {
    "mouse": ("4 5\n1 1 1 1 1\n1 r 1 e 1\n1 0 0 0 1\n1 1 1 1 1\n", (4, 5), 4),
    "pathfinder": ("1 0 1 1\n1 1 1 0\n0 0 1 1\n", (3, 4), 5),
    "dante": ("**X**\nX*X*X\nX****", (3, 5), 6),
    "doors": ("(2,3)-[22,74,12,3,10,41]\n", (2, 3), 3),
    "squares": ("3 4\n2 0 1 3\n1 0 1 0\n0 0 0 0\n", (3, 4), 7),
    "ascii": ("#######\n#S#   #\n#   #G \n#######\n", (4, 7), 7),
    "lines": ("+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n", (2, 3), 5),
    "matrix": ("2,0,1,0\n1,0,0,0\n3,0,1,0\n", (3, 4), 4),
    "pacman": ("%%%%%%\n%P %.%\n%    %\n%%%%%%\n", (4, 6), 5),
    "movingai": ("type octile\nheight 2\nwidth 4\nmap\n.@..\n...T\n", (2, 4), 5),
}
ENDS = {"movingai": {"start": (0, 0), "goal": (0, 3)}}
