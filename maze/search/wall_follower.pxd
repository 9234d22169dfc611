cimport cython

cdef class WallFollower(Search):
    cdef int turn, next, first_move, heading
    @cython.locals(node=uint, away=int, heading=int)
    cdef bint step(self) except -1
    cdef inline bint can_go(self, uint node, int heading) except -1
    cdef inline bint go(self, uint node, int heading) except -1
