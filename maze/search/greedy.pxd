cimport cython

cdef class Greedy(BestFirst):
    @cython.locals(node=uint, count=int, neighbour=uint)
    cdef bint step(self) except -1
