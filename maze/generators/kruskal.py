from maze.generators.base import Generator, numbers
from maze.model.bits import DOWN, NEXT_LAYER, RIGHT


class Kruskal(Generator):
    """Takes the walls in random order, and removes those that part two separate pieces."""

    def begin(self) -> None:
        self.join(0)
        self.axes = 3 if self.layers > 1 else 2
        self.left, self.pieces = self.rooms * self.axes, self.rooms
        # Both arrays hold differences from the index, so that they can begin as zeros.
        self.deck, self.parents = numbers(self.left), numbers(self.rooms)

    def step(self) -> bool:
        while self.pieces > 1:
            wall = self.draw()
            room, axis = wall // self.axes, wall % self.axes
            move = RIGHT if axis == 0 else DOWN if axis == 1 else NEXT_LAYER
            if self.ways[room] >> move & 1:
                one, other = self.root(room), self.root(room + self.to_room[move])
                if one != other:
                    self.parents[max(one, other)] = -abs(one - other)
                    self.pieces -= 1
                    self.carve(room, move)
                break
        return self.pieces > 1

    def draw(self) -> int:
        """A wall that has not come up yet."""
        place = self.below(self.left)
        wall = place + self.deck[place]
        self.left -= 1
        self.deck[place] = self.left + self.deck[self.left] - place
        return wall

    def root(self, room: int) -> int:
        while self.parents[room]:
            self.parents[room] += self.parents[room + self.parents[room]]  # halve the way
            room += self.parents[room]
        return room
