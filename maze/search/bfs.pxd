cimport cython

cdef class BreadthFirst(Search):
    # usually: mark_on_push=1
    cdef Deque queue
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
