cimport cython

cdef class Bidirectional(Search):
    cdef Deque queue
    cdef int far_end, bridge
    @cython.locals(node=int, side=int, count=int, neighbour=int)
    cdef bint step(self) except -1
    cdef inline int add(self, int node, int side) except -1
    cdef inline int side_of(self, int node) except -1
    cdef bint meet(self, int node, int neighbour) except -1
