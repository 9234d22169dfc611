cimport cython

ctypedef unsigned int uint

cdef class Frontier:
    cdef readonly int length

@cython.final
cdef class Deque(Frontier):
    cdef bint is_stack
    cdef object blocks
    cdef int[::1] front, back
    cdef uint head, tail
    cdef inline int push(self, uint node) except -1
    cdef inline uint oldest(self) except -1
    cdef inline uint newest(self) except -1
    cdef inline uint pop_oldest(self) except -1
    cdef inline uint pop_newest(self) except -1
    cdef inline void drop(self, bint newest) noexcept
    cdef int add_block(self) except -1
    cdef int drop_front_block(self) except -1
    cdef int drop_back_block(self) except -1

@cython.final
cdef class Heap(Frontier):
    cdef double[::1] heap
    cdef int push(self, uint node, double priority, double tie) except -1
    @cython.locals(hole=int, child=int, last=int)
    cdef int drop_top(self) except -1
    cdef inline int rise(self, int hole, double priority, double tie, double node) except -1
    @cython.locals(own=double)
    cdef inline bint beats(self, int entry, double priority, double tie) except -1
    @cython.locals(part=int)
    cdef inline int copy(self, int source, int target) except -1

@cython.final
cdef class PriorityQueue(Frontier):
    cdef bint has_heap
    cdef Heap heap
    cdef uint first
    cdef list ring
    cdef Deque bucket, later
    cdef double lowest, later_priority
    cdef inline int push(self, uint node, double priority, double tie) except -1
    @cython.locals(place='long long')
    cdef Deque bucket_for(self, double priority)
    cdef inline uint peek(self) except -1
    cdef inline uint pop(self) except -1
