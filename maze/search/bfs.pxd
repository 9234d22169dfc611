cimport cython

cdef class BreadthFirst(Search):
    cdef Deque queue
    @cython.locals(node=int, count=int, neighbour=int)
    cdef bint step(self) except -1
