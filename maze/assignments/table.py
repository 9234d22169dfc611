"""The assignments. The page, the command and the tests all take their lists from here."""

from maze.assignments import dante, doors, mouse, pathfinder, squares
from maze.assignments.assignment import Assignment

ASSIGNMENTS: dict[str, Assignment] = {
    module.ASSIGNMENT.name: module.ASSIGNMENT
    for module in (mouse, pathfinder, dante, doors, squares)
}
