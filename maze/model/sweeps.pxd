cimport cython

@cython.locals(i=Py_ssize_t, others='unsigned long long')
cpdef void close_towards_walls(unsigned long long[::1] cells, const unsigned long long[::1] beyond, int move)
@cython.locals(i=Py_ssize_t, count=int)
cpdef int count_of(const unsigned char[::1] data, unsigned char byte) except -1
@cython.locals(i=Py_ssize_t, found='unsigned char')
cpdef bint has_controls(const unsigned char[::1] text) except -1
@cython.locals(i=Py_ssize_t)
cpdef void close_stripes(unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period, int move)
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in_stripes(const unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period) except -1
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in(const unsigned char[::1] cells) except -1
@cython.locals(i=Py_ssize_t, differ='unsigned char')
cpdef bint any_one_way(const unsigned char[::1] cells, const unsigned char[::1] beyond, int move, int back) except -1
