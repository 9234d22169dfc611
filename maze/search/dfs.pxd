cimport cython

cdef class DepthFirst(Search):
    # usually: mark_on_push=1
    cdef Deque stack
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
