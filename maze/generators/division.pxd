cimport cython

cdef class Division(Generator):
    cdef int[::1] halls
    cdef int count
    @cython.locals(corner=int, high=int, wide=int, cut=int)
    cdef bint step(self) except -1
    cdef inline int add_hall(self, int corner, int high, int wide) except -1
    @cython.locals(first=int, gap=int, place=int, cell=int)
    cdef int build(self, int room, int length, int along, int side) except -1
