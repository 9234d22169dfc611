cimport cython

cdef class Greedy(BestFirst):
    @cython.locals(node=int, count=int, neighbour=int)
    cdef bint step(self) except -1
