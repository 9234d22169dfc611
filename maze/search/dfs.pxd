cimport cython

cdef class DepthFirst(Search):
    cdef Deque stack
    @cython.locals(node=int, count=int, neighbour=int)
    cdef bint step(self) except -1
