cimport cython

cdef class WallFollower(Search):
    cdef int turn, next, first_move, heading
    @cython.locals(node=int, away=int, heading=int)
    cdef bint step(self) except -1
    cdef inline bint can_go(self, int node, int heading) except -1
    cdef inline bint go(self, int node, int heading) except -1
