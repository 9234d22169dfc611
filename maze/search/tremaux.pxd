cimport cython

cdef class Tremaux(Search):
    cdef Deque trail
    cdef unsigned char[::1] chalk
    cdef int opposite[10]
    cdef bint been_here
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
    @cython.locals(move=int)
    cdef inline bint walk(self, uint node) except -1
    cdef inline bint is_chalked(self, uint node, uint neighbour) except -1
