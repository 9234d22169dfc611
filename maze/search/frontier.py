"""Where nodes wait for their visit."""

from array import array
from collections import deque
from heapq import heappop, heappush
from itertools import chain, islice

SMALLEST_BLOCK, LARGEST_BLOCK = 256, 32768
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
        self.blocks = deque([array("i", bytes(4 * SMALLEST_BLOCK))])
        self.front = self.back = self.blocks[0]
        self.head = self.tail = self.length = 0

    def push(self, node: int) -> None:
        if self.tail >= len(self.back):
            self.add_block()
        self.back[self.tail] = node
        self.tail += 1
        self.length += 1

    def oldest(self) -> int:
        if self.head >= len(self.front):
            self.drop_front_block()
        return self.front[self.head]

    def newest(self) -> int:
        if self.tail == 0:
            self.drop_back_block()
        return self.back[self.tail - 1]

    def pop_oldest(self) -> int:
        node = self.oldest()
        self.drop(False)
        return node

    def pop_newest(self) -> int:
        node = self.newest()
        self.drop(True)
        return node

    def drop(self, newest: bool) -> None:
        """Take away the node that was just looked at."""
        self.length -= 1
        if newest:
            self.tail -= 1
        else:
            self.head += 1

    def add_block(self) -> None:
        self.blocks.append(array("i", bytes(4 * min(2 * len(self.back), LARGEST_BLOCK))))
        self.back, self.tail = self.blocks[len(self.blocks) - 1], 0

    def drop_front_block(self) -> None:
        self.blocks.popleft()
        self.front, self.head = self.blocks[0], 0

    def drop_back_block(self) -> None:
        self.blocks.pop()
        self.back = self.blocks[len(self.blocks) - 1]
        self.tail = len(self.back)

    def entries(self, limit: int) -> list[tuple[int, float]]:
        parts = [memoryview(block) for block in self.blocks]
        parts.append(parts.pop()[: self.tail])
        parts[0] = parts[0][self.head :]
        nodes = chain(*map(reversed, reversed(parts))) if self.is_stack else chain(*parts)
        return [(node, 0.0) for node in islice(nodes, limit)]


class Heap(Frontier):
    """For any priorities: a binary heap of (priority, tie, node), three numbers to an entry."""

    def __init__(self) -> None:
        self.heap = array("d", bytes(24 * 256))
        self.length = 0

    def push(self, node: int, priority: float, tie: float) -> None:
        if 3 * self.length == len(self.heap):
            self.heap = array("d", bytes(self.heap) * 2)
        self.length += 1
        self.rise(self.length - 1, priority, tie, node)

    def drop_top(self) -> None:
        """Sink the hole at the top to a leaf, and let the last entry rise from there."""
        self.length -= 1
        hole, child, last = 0, 1, 3 * self.length
        while child < self.length:
            child += self.beats(child + 1, self.heap[3 * child], self.heap[3 * child + 1])
            self.copy(child, hole)
            hole, child = child, 2 * child + 1
        if hole != self.length:
            self.rise(hole, self.heap[last], self.heap[last + 1], self.heap[last + 2])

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


class PriorityQueue(Frontier):
    """Hands out the node with the lowest priority; `lowest` is then that priority.

    Whole-number priorities that never fall need no heap, just a ring with a deque for each.
    """

    def __init__(self, has_heap: bool, newest_first: bool, first_priority: int) -> None:
        self.has_heap, self.heap, self.length = has_heap, Heap(), 0
        self.ring = [Deque(newest_first) for _ in range(BUCKETS)]
        self.lowest: float = first_priority
        self.bucket = self.later = self.bucket_for(first_priority)
        self.later_priority: float = first_priority

    def push(self, node: int, priority: float, tie: float) -> None:
        self.length += 1
        if self.has_heap:
            self.heap.push(node, priority, tie)
        elif priority == self.lowest:
            self.bucket.push(node)
        else:
            if priority != self.later_priority:
                self.later, self.later_priority = self.bucket_for(priority), priority
            self.later.push(node)

    def bucket_for(self, priority: float) -> Deque:
        place = int(priority)
        return self.ring[place % BUCKETS]

    def peek(self) -> int:
        """Find the node that leaves next. This comes before each `pop`."""
        if self.has_heap:
            self.lowest, self.first = self.heap.heap[0], int(self.heap.heap[2])
            return self.first
        while self.bucket.length == 0:
            if self.later.length == self.length:  # as usual, there is no other bucket to look in
                self.lowest, self.bucket = self.later_priority, self.later
            else:
                self.lowest += 1
                self.bucket = self.bucket_for(self.lowest)
        self.first = self.bucket.newest() if self.bucket.is_stack else self.bucket.oldest()
        return self.first

    def pop(self) -> int:
        self.length -= 1
        if self.has_heap:
            self.heap.drop_top()
        else:
            self.bucket.drop(self.bucket.is_stack)
        return self.first

    def entries(self, limit: int) -> list[tuple[int, float]]:
        if self.has_heap:
            return self.heap.entries(limit)
        found: list[tuple[int, float]] = []
        for rise in range(BUCKETS):
            waiting = self.bucket_for(self.lowest + rise).entries(limit - len(found))
            found += [(node, self.lowest + rise) for node, _ in waiting]
        return found
