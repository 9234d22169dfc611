cimport cython

@cython.locals(i=Py_ssize_t, others='unsigned char')
cpdef void close_towards_walls(unsigned char[::1] cells, const unsigned char[::1] beyond, int move)
@cython.locals(i=Py_ssize_t)
cpdef void close_stripes(unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period, int move)
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in_stripes(const unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period) except -1
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in(const unsigned char[::1] cells) except -1
@cython.locals(i=Py_ssize_t, differ='unsigned char')
cpdef bint any_one_way(const unsigned char[::1] cells, const unsigned char[::1] beyond, int move, int back) except -1
