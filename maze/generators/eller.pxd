cimport cython

cdef class Eller(Generator):
    cdef int[::1] before, after
    cdef int room
    @cython.locals(col=int, last_row=bint, apart=bint)
    cdef bint step(self) except -1
    cdef inline int put_next(self, int col, int following) except -1
