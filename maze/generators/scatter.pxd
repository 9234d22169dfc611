cimport cython

cdef class Scatter(Generator):
    @cython.locals(last=bint)
    cdef bint step(self) except -1
