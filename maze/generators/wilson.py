from maze.generators.base import JOINED, Generator
from maze.model.bits import WAITING


class Wilson(Generator):
    """Walks at random until it meets the maze, then digs that walk without its loops.

    Every possible maze is equally likely.
    """

    def begin(self) -> None:
        self.join((self.layers // 2 * self.rows + self.rows // 2) * self.cols + self.cols // 2)
        self.origin = self.room = 0
        self.walking = True
        self.next_walk()

    def step(self) -> bool:
        if self.origin == self.rooms:
            return False
        if self.walking:
            move = self.pick(self.ways[self.room])
            self.state[self.room] = move  # only the last way out counts: that erases loops
            self.show(self.room, WAITING)
            self.room += self.to_room[move]
            if self.state[self.room] & JOINED:
                self.room, self.walking = self.origin, False
            return True
        move = self.state[self.room] & 7
        arrived = self.state[self.room + self.to_room[move]] & JOINED
        self.show(self.room, 0)
        self.room = self.carve(self.room, move)
        return self.next_walk() if arrived else True

    def next_walk(self) -> bool:
        while self.origin < self.rooms and self.state[self.origin] & JOINED:
            self.origin += 1
        self.room, self.walking = self.origin, True
        return self.origin < self.rooms
