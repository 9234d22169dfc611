cimport cython

cdef class Prim(Generator):
    cdef int[::1] edge
    cdef int count
    @cython.locals(place=int, room=int)
    cdef bint step(self) except -1
    @cython.locals(move=int, neighbour=int)
    cdef inline int list_neighbours(self, int room) except -1
