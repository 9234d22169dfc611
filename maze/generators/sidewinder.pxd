cimport cython

cdef class Sidewinder(Generator):
    cdef int room, run_start
    @cython.locals(top_row=bint)
    cdef bint step(self) except -1
