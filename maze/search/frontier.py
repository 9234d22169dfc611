"""Where nodes wait for their visit."""

from array import array
from collections import deque
from heapq import heappop, heappush
from itertools import islice

BLOCK = 2048
BUCKETS = 32  # more than a whole-number priority can rise in one move


class Frontier:
    length: int

    def entries(self, limit: int) -> list[tuple[int, float]]:
        """Up to `limit` pairs of node and priority, starting with the next to leave."""
        raise NotImplementedError


class Deque(Frontier):
    """A queue or a stack. It grows block by block, so it is never copied as a whole."""

    def __init__(self, is_stack: bool) -> None:
        self.is_stack = is_stack
        self.blocks = deque([array("i", bytes(4 * BLOCK))])
        self.front = self.back = self.blocks[0]
        self.head = self.tail = self.length = 0

    def push(self, node: int) -> None:
        if self.tail == BLOCK:
            self.add_block()
        self.back[self.tail] = node
        self.tail += 1
        self.length += 1

    def oldest(self) -> int:
        if self.head == BLOCK:
            self.drop_front_block()
        return self.front[self.head]

    def newest(self) -> int:
        if self.tail == 0:
            self.drop_back_block()
        return self.back[self.tail - 1]

    def pop_oldest(self) -> int:
        node = self.oldest()
        self.head += 1
        self.length -= 1
        return node

    def pop_newest(self) -> int:
        node = self.newest()
        self.tail -= 1
        self.length -= 1
        return node

    def add_block(self) -> None:
        self.blocks.append(array("i", bytes(4 * BLOCK)))
        self.back, self.tail = self.blocks[len(self.blocks) - 1], 0

    def drop_front_block(self) -> None:
        self.blocks.popleft()
        self.front, self.head = self.blocks[0], 0

    def drop_back_block(self) -> None:
        self.blocks.pop()
        self.back, self.tail = self.blocks[len(self.blocks) - 1], BLOCK

    def entries(self, limit: int) -> list[tuple[int, float]]:
        places = range(self.head, self.head + self.length)
        return [
            (self.blocks[place // BLOCK][place % BLOCK], 0.0)
            for place in islice(reversed(places) if self.is_stack else places, limit)
        ]


class PriorityQueue(Frontier):
    """Hands out the node with the lowest priority; `lowest` is then that priority."""

    lowest: float

    def push(self, node: int, priority: float, tie: float) -> None:
        raise NotImplementedError

    def peek(self) -> int:
        raise NotImplementedError

    def pop(self) -> int:
        raise NotImplementedError


class Buckets(PriorityQueue):
    """For whole-number priorities that never fall: a ring with one deque for each priority."""

    def __init__(self, newest_first: bool, first_priority: int) -> None:
        self.ring = [Deque(newest_first) for _ in range(BUCKETS)]
        self.lowest, self.length = first_priority, 0
        self.bucket = self.later = self.ring[first_priority % BUCKETS]
        self.later_priority: float = first_priority

    def push(self, node: int, priority: float, tie: float) -> None:
        self.length += 1
        if priority == self.lowest:
            self.bucket.push(node)
        else:
            if priority != self.later_priority:
                self.later, self.later_priority = self.bucket_for(priority), priority
            self.later.push(node)

    def bucket_for(self, priority: float) -> Deque:
        place = int(priority)
        return self.ring[place % BUCKETS]

    def peek(self) -> int:
        while self.bucket.length == 0:
            self.lowest += 1
            self.bucket = self.bucket_for(self.lowest)
        return self.bucket.newest() if self.bucket.is_stack else self.bucket.oldest()

    def pop(self) -> int:
        self.peek()
        self.length -= 1
        return self.bucket.pop_newest() if self.bucket.is_stack else self.bucket.pop_oldest()

    def entries(self, limit: int) -> list[tuple[int, float]]:
        found: list[tuple[int, float]] = []
        for rise in range(BUCKETS):
            waiting = self.bucket_for(self.lowest + rise).entries(limit - len(found))
            found += [(node, self.lowest + rise) for node, _ in waiting]
        return found


class Heap(PriorityQueue):
    """For any priorities: a binary heap of (priority, tie, node), three numbers to an entry."""

    def __init__(self) -> None:
        self.heap = array("d", bytes(24 * 256))
        self.lowest = self.length = 0

    def push(self, node: int, priority: float, tie: float) -> None:
        if 3 * self.length == len(self.heap):
            self.heap = array("d", bytes(self.heap) * 2)
        self.length += 1
        self.rise(self.length - 1, priority, tie, node)

    def peek(self) -> int:
        return int(self.heap[2])

    def pop(self) -> int:
        """Sink the hole at the top to a leaf, and let the last entry rise from there."""
        node, self.lowest = self.peek(), self.heap[0]
        self.length -= 1
        hole, child, last = 0, 1, 3 * self.length
        while child < self.length:
            child += self.beats(child + 1, self.heap[3 * child], self.heap[3 * child + 1])
            self.copy(child, hole)
            hole, child = child, 2 * child + 1
        if hole != self.length:
            self.rise(hole, self.heap[last], self.heap[last + 1], self.heap[last + 2])
        return node

    def rise(self, hole: int, priority: float, tie: float, node: float) -> None:
        while hole > 0 and not self.beats((hole - 1) // 2, priority, tie):
            self.copy((hole - 1) // 2, hole)
            hole = (hole - 1) // 2
        self.heap[3 * hole], self.heap[3 * hole + 1], self.heap[3 * hole + 2] = priority, tie, node

    def beats(self, entry: int, priority: float, tie: float) -> bool:
        own = self.heap[3 * entry]
        return (own < priority) | ((own == priority) & (self.heap[3 * entry + 1] <= tie))

    def copy(self, source: int, target: int) -> None:
        for part in range(3):
            self.heap[3 * target + part] = self.heap[3 * source + part]

    def entries(self, limit: int) -> list[tuple[int, float]]:
        found: list[tuple[int, float]] = []
        tops = [(self.heap[0], self.heap[1], 0)] if self.length else []
        while tops and len(found) < limit:
            priority, _, entry = heappop(tops)
            found.append((int(self.heap[3 * entry + 2]), priority))
            for child in range(2 * entry + 1, min(2 * entry + 3, self.length)):
                heappush(tops, (self.heap[3 * child], self.heap[3 * child + 1], child))
        return found
