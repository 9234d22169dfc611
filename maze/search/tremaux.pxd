cimport cython

cdef class Tremaux(Search):
    cdef Deque trail
    cdef unsigned char[::1] chalk
    cdef int opposite[10]
    cdef bint been_here
    @cython.locals(node=int, count=int, neighbour=int)
    cdef bint step(self) except -1
    @cython.locals(move=int)
    cdef bint walk(self, int node) except -1
    cdef inline bint is_chalked(self, int node, int neighbour) except -1
