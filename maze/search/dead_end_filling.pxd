cimport cython

cdef class DeadEndFilling(Search):
    cdef Deque queue
    cdef bint filling
    @cython.locals(node=int, count=int, neighbour=int)
    cdef bint step(self) except -1
    cdef inline int add(self, int node) except -1
    @cython.locals(is_end=bint)
    cdef int add_if_dead_end(self, int node) except -1
    cdef int walk_if_all_filled(self) except -1
    @cython.locals(cell=int)
    cdef int find_dead_ends(self, int first, int last) except -1
