cimport cython

cdef class Backtrack(Search):
    cdef Deque calls
    @cython.locals(node=int)
    cdef bint step(self) except -1
    cdef bint advance(self, int node) except -1
