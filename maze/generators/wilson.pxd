cimport cython

cdef class Wilson(Generator):
    cdef int origin, room
    cdef bint walking
    @cython.locals(move=int, arrived=int)
    cdef bint step(self) except -1
    cdef bint next_walk(self) except -1
