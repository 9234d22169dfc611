cimport cython

@cython.locals(i=Py_ssize_t)
cpdef void note_symbols(const unsigned char[::1] symbols, unsigned char[::1] seen)
@cython.locals(i=Py_ssize_t)
cpdef find_all(const unsigned char[::1] symbols, Py_ssize_t first, Py_ssize_t last, const unsigned char[::1] wanted)
@cython.locals(row=Py_ssize_t)
cpdef void copy_rows(const unsigned char[::1] data, const int[::1] starts, const int[::1] ends, unsigned char[::1] out, Py_ssize_t at, Py_ssize_t cols)

@cython.locals(i=Py_ssize_t)
cpdef void overlay(unsigned char[::1] symbols, const unsigned char[::1] over, int floor)

@cython.locals(i=Py_ssize_t)
cpdef void swap_where(unsigned char[::1] symbols, const unsigned char[::1] chosen, const unsigned char[::1] table)

cdef class Fields:
    cdef const unsigned char[::1] data
    cdef unsigned char[::1] roles, codes
    cdef unsigned short[::1] trie
    cdef object name
    cdef list spellings
    cdef readonly list names
    cdef int node
    cdef bint quoted, due
    @cython.locals(count=int, node=int, at=int, role=int)
    cpdef int cut(self, int first, int last, bint ends_row, unsigned char[::1] out) except -1
    @cython.locals(new=int)
    cdef int grow(self, int node, int byte) except -1
    cdef inline int code(self, int node) except -1
    cdef int new_code(self, int node) except -1

@cython.final
cdef class Rooms:
    cdef const unsigned char[::1] drawing, walls, rank
    cdef readonly int width, high, wide, rows, cols
    cdef inline int corner(self, int room) noexcept
    @cython.locals(room=int, corner=int, below=int)
    cpdef void cut(self, int first, int last, unsigned char[::1] symbols, unsigned char[::1] doors)
    @cython.locals(wall=int, along=int)
    cdef inline bint is_door(self, int post, int stride, int length) except -1
    @cython.locals(corner=int, best=int, down=int, across=int, at=int, sides=int)
    cpdef int find_symbol(self, int room) except -1
