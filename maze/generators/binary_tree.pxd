cimport cython

cdef class BinaryTree(Generator):
    cdef int room
    @cython.locals(moves=int)
    cdef bint step(self) except -1
