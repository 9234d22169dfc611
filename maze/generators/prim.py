from maze.generators.base import JOINED, Generator, numbers
from maze.model.bits import WAITING

LISTED = 1


class Prim(Generator):
    """Joins a random room that touches the maze so far: many short dead ends."""

    def begin(self) -> None:
        self.edge, self.count = numbers(self.rooms), 0
        self.join(0)
        self.list_neighbours(0)

    def step(self) -> bool:
        if self.count > 0:
            place = self.below(self.count)
            room = self.edge[place]
            self.count -= 1
            self.edge[place] = self.edge[self.count]
            self.carve(room, self.pick(self.towards(room, JOINED)))
            self.show(room, 0)
            self.list_neighbours(room)
        return self.count > 0

    def list_neighbours(self, room: int) -> None:
        for move in range(6):
            neighbour = room + self.to_room[move]
            if self.ways[room] >> move & 1 and self.state[neighbour] == 0:
                self.state[neighbour] = LISTED
                self.show(neighbour, WAITING)
                self.edge[self.count] = neighbour
                self.count += 1
