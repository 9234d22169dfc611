cimport cython

cdef class DeadEndFilling(Search):
    cdef Deque queue
    cdef bint filling
    @cython.locals(node=uint, way=uint, neighbour=uint)
    cdef bint step(self) except -1
    cdef inline int add(self, uint node) except -1
    @cython.locals(is_end=bint)
    cdef int add_if_dead_end(self, uint node) except -1
    @cython.locals(count=int, way=uint, neighbour=uint)
    cdef inline int ways_out(self, uint node) except -1
    cdef int walk_if_all_filled(self) except -1
    @cython.locals(cell=uint)
    cdef int find_dead_ends(self, uint first, uint last) except -1
