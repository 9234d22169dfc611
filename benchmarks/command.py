"""The command's start-up, and its use of the cores."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from time import perf_counter

import maze
from benchmarks.common import SEED, WORK, maze_file, table, target, timed

MAZE = Path(sys.executable).with_name("maze")


def run(*words: object) -> None:
    done = subprocess.run(list(map(str, words)), capture_output=True, check=False)
    assert done.returncode in (0, 1), done.stderr


def cores_used(*words: object) -> float:
    before, began = os.times(), perf_counter()
    run(*words)
    return (sum(os.times()[2:4]) - sum(before[2:4])) / (perf_counter() - began)


def start_up_and_cores() -> None:
    small = maze_file("bushy", 11)
    bare = timed(lambda: run(sys.executable, "-c", "import click, json"), 30)
    own = timed(lambda: run(MAZE, "solve", small), 30)
    table(
        "Start-up, ms",
        ("command", "ms"),
        [("python -c 'import click, json'", bare), ("maze solve", own)],
    )
    target("ratio", own / bare, most=1.5)

    folder = WORK / "thousand"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for count in range(1000):
        (folder / f"{count}.txt").write_text(
            maze.write(maze.generate("prim", 201, 201, seed=SEED + count))
        )
    solver = f"'{sys.executable}' -S -c \"print('no solution')\""
    rows = [
        ("compare", cores_used(MAZE, "compare", folder)),
        ("check --run", cores_used(MAZE, "check", folder, "--run", solver)),
    ]
    table("A thousand files", ("command", "cores busy"), rows)
    target("share of the cores", min(busy for _, busy in rows) / (os.cpu_count() or 1), least=0.75)
