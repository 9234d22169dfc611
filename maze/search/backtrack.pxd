cimport cython

cdef class Backtrack(Search):
    # usually: mark_on_push=0
    cdef Deque calls
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
    cdef inline bint advance(self, uint node) except -1
