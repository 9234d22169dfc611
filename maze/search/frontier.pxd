cimport cython

cdef class Frontier:
    cdef readonly int length

@cython.final
cdef class Deque(Frontier):
    cdef bint is_stack
    cdef object blocks
    cdef int[::1] front, back
    cdef int head, tail
    cdef inline int push(self, int node) except -1
    cdef inline int oldest(self) except -1
    cdef inline int newest(self) except -1
    cdef inline int pop_oldest(self) except -1
    cdef inline int pop_newest(self) except -1
    cdef int add_block(self) except -1
    cdef int drop_front_block(self) except -1
    cdef int drop_back_block(self) except -1

cdef class PriorityQueue(Frontier):
    cdef double lowest
    cdef int push(self, int node, double priority, double tie) except -1
    cdef int peek(self) except -1
    cdef int pop(self) except -1

cdef class Buckets(PriorityQueue):
    cdef list ring
    cdef Deque bucket, later
    cdef double later_priority
    cdef int push(self, int node, double priority, double tie) except -1
    @cython.locals(place='long long')
    cdef Deque bucket_for(self, double priority)
    cdef int peek(self) except -1
    cdef int pop(self) except -1

cdef class Heap(PriorityQueue):
    cdef double[::1] heap
    cdef int push(self, int node, double priority, double tie) except -1
    cdef int peek(self) except -1
    @cython.locals(hole=int, child=int, last=int)
    cdef int pop(self) except -1
    cdef inline int rise(self, int hole, double priority, double tie, double node) except -1
    cdef inline bint beats(self, int entry, double priority, double tie) except -1
    @cython.locals(part=int)
    cdef inline int copy(self, int source, int target) except -1
