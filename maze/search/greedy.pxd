cimport cython

cdef class Greedy(BestFirst):
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
