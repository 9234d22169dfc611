from maze.cli import main

main(prog_name="maze")
