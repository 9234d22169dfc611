cimport cython

cdef class Bidirectional(Search):
    # usually: mark_on_push=1
    cdef Deque queue
    cdef int far_end, bridge
    @cython.locals(node=uint, side=int, way=uint, neighbour=uint)
    cdef bint step(self) except -1
    cdef inline int add(self, uint node, int side) except -1
    cdef inline int side_of(self, uint node) except -1
    cdef bint meet(self, uint node, uint neighbour) except -1
