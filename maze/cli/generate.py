"""maze generate"""

import random

import click

from maze.cli.options import FORMAT
from maze.cli.terminal import complain, emit, with_progress
from maze.formats.table import FORMATS
from maze.formats.write import write
from maze.generators.table import KINDS, Recipe
from maze.model.features import THIN_WALLS


@click.command()
@click.argument("kind", type=click.Choice(list(KINDS)), metavar="KIND")
@click.argument("rows", type=int)
@click.argument("cols", type=int)
@click.option("--layers", default=1, help="More than one makes a 3D maze.")
@click.option("--seed", type=int, help="The same seed gives the same maze.")
@click.option("--loops", default=0.0, help="The share of inner walls to remove, from 0 to 1.")
@click.option("--format", type=FORMAT, help="[default: ascii; pathfinder for scatter and 3D]")
def generate(
    kind: str, rows: int, cols: int, layers: int, seed: int | None, loops: float, format: str | None
) -> None:
    """Write a maze of ROWS by COLS cells, from corner to corner, on standard output.

    KIND is backtracker, prim, kruskal, wilson, eller, division, binary-tree, sidewinder or scatter.
    """
    recipe = Recipe(
        kind, (layers, rows, cols), random.randrange(10**6) if seed is None else seed, loops=loops
    )
    chosen = FORMATS[format or recipe.usual_format()]
    recipe = recipe._replace(thin=THIN_WALLS in chosen.holds)
    generator = with_progress(recipe.generating(), "Generating")
    emit(write(with_progress(generator.result(), "Finishing"), chosen))
    if seed is None:
        complain(f"seed {recipe.seed}")
