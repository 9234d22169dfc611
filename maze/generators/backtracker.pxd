cimport cython

cdef class Backtracker(Generator):
    cdef int room
    @cython.locals(moves=int, move=int)
    cdef bint step(self) except -1
