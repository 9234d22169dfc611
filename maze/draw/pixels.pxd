cimport cython

@cython.locals(i=int)
cpdef int leave_room(int[::1] samples, int stride, int side) except -1

@cython.final
cdef class Painter:
    cdef const unsigned char[::1] cells, costs, marks
    cdef const unsigned int[::1] colours
    @cython.locals(width=int, y=int, x=int, down=int, across=int, cell=int, shade=int)
    cpdef void paint(self, unsigned int[::1] out, const int[::1] downs, const int[::1] acrosses)
    @cython.locals(width=int, count=int, y=int, x=int, down=int, cell=int)
    cpdef void blend(self, unsigned int[::1] out, const int[::1] downs, const int[::1] acrosses, int right, int below)
    @cython.locals(floors=int, mark=int, corner=int, at='unsigned int')
    cdef inline int mixed(self, int cell, int right, int below) except -1
    cdef inline bint is_walled(self, int cell, int top, int left) except -1
    cdef inline int ground(self, int cell) except -1
    cdef inline int look(self, int cell) except -1
