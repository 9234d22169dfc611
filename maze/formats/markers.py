"""Which letters mark the start and the goal, where a format does not fix them."""

from maze.formats.description import GOAL, START, Legend
from maze.formats.symbols import Grid, quote

STARTS, GOALS = "sap🚩", "gefbt🏁"
LIKELY_STARTS = "bermi@o^>"  # begin, entrance, rat, mouse, in, a player


def find_markers(grid: Grid, legend: Legend) -> None:
    """Give roles to the usual letters, and then guess at symbols that occur just once."""

    def unknown() -> list[str]:
        return [name for name in grid.present if name not in legend and len(name) == 1]

    for letter in STARTS:
        if START not in legend.values():
            legend |= {name: START for name in unknown() if name.lower() == letter}
    goals = [name for name in unknown() if name.lower() in GOALS]
    singles = [name for name in unknown() if name != " " and grid.is_single(name)]
    singles.sort(
        key=lambda name: ((LIKELY_STARTS + name.lower()).index(name.lower()), grid.find(name))
    )
    has_goal = GOAL in legend.values()
    if START not in legend.values():
        others = [name for name in singles if name not in goals] if len(goals) == 1 else singles
        if others and (has_goal or len({*goals, *singles}) > 1):
            legend[others[0]] = START
            grid.guess(f"{quote(others[0])} is the start")
    goals = [name for name in goals if name not in legend]
    spare = [name for name in singles if name not in legend]
    if goals and not has_goal:
        legend |= dict.fromkeys(goals, GOAL)
        if len({name.lower() for name in goals}) > 1:
            grid.guess(f"{' and '.join(map(quote, goals))} are all goals")
    elif spare and not has_goal and START in legend.values():
        legend[spare[0]] = GOAL
        grid.guess(f"{quote(spare[0])} is the goal")
