"""Fresh mazes, a stopwatch and tables."""

import os
import random
import subprocess
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from time import perf_counter

from tools import BUILD

HERE, WORK = Path(__file__).parent, BUILD / "bench"
KINDS = ("corridors", "bushy", "scatter", "open")
SEED = int(os.environ.get("SEED") or random.randrange(10**6))


@cache
def generator() -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    subprocess.run(["cc", "-O2", "-o", WORK / "mazes", HERE / "mazes.c"], check=True)
    return WORK / "mazes"


@cache
def maze_file(kind: str, size: int) -> Path:
    """One of KINDS, or `drawn`: a bushy maze in # and ., with S and G to be found in it."""
    program, path = generator(), WORK / f"{kind}-{size}.txt"
    if kind == "drawn":
        drawing = maze_file("bushy", size).read_bytes().translate(bytes.maketrans(b"X*", b"#."))
        path.write_bytes(b"S" + drawing[1:-1] + b"G")
        return path
    with path.open("wb") as file:
        subprocess.run([program, kind, str(size), str(SEED)], stdout=file, check=True)
    return path


def timed(work: Callable[[], object], tries: int = 3) -> float:
    """The least of a few tries, in milliseconds. What takes seconds is tried once."""
    times: list[float] = []
    while len(times) < tries and sum(times) < 2000:
        began = perf_counter()
        work()
        times.append(1000 * (perf_counter() - began))
    return min(times)


def table(title: str, columns: Iterable[object], rows: Iterable[Iterable[object]]) -> None:
    def show(value: object) -> str:
        return (
            f"{value:,.{2 if value < 1 else 1 if value < 100 else 0}f}"
            if isinstance(value, float)
            else str(value)
        )

    names = list(map(str, columns))
    print(f"\n## {title}\n\n| {' | '.join(names)} |\n|{'---|' * len(names)}")
    for row in rows:
        print(f"| {' | '.join(map(show, row))} |", flush=True)
    print()


def target(what: str, value: float, *, least: float = 0, most: float = float("inf")) -> None:
    aim = f"at least {least:g}" if least else f"at most {most:g}"
    print(f"{'met' if least <= value <= most else 'MISSED'}: {what} {value:.2f}, {aim}", flush=True)
