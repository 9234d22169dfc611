cimport cython

cdef class Kruskal(Generator):
    cdef int[::1] deck, parents
    cdef int axes, left, pieces
    @cython.locals(wall=int, room=int, axis=int, move=int, one=int, other=int)
    cdef bint step(self) except -1
    @cython.locals(place=int, wall=int)
    cdef inline int draw(self) except -1
    cdef inline int root(self, int room) except -1
