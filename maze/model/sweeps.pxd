cimport cython

@cython.locals(i=Py_ssize_t)
cpdef void mask(unsigned char[::1] cells, const unsigned char[::1] masks)
@cython.locals(i=Py_ssize_t)
cpdef void mask_at_walls(unsigned char[::1] cells, const unsigned char[::1] beyond, unsigned char wall, unsigned char kept)
@cython.locals(i=Py_ssize_t, count=int)
cpdef int count_of(const unsigned char[::1] data, unsigned char byte) except -1
@cython.locals(i=Py_ssize_t, lowest='unsigned char', this='unsigned char')
cpdef int lowest_except(const unsigned char[::1] data, unsigned char byte) except -1
@cython.locals(i=Py_ssize_t, unlike='unsigned char', from_a='unsigned char', from_b='unsigned char', from_c='unsigned char', from_d='unsigned char')
cpdef bint holds_only(const unsigned char[::1] data, unsigned char a, unsigned char b, unsigned char c, unsigned char d) except -1
@cython.locals(i=Py_ssize_t)
cpdef void close_stripes(unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period, int move)
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in_stripes(const unsigned char[::1] cells, Py_ssize_t first, Py_ssize_t width, Py_ssize_t period) except -1
@cython.locals(i=Py_ssize_t, bits='unsigned char')
cpdef int bits_in(const unsigned char[::1] cells) except -1
@cython.locals(i=Py_ssize_t, differ='unsigned char')
cpdef bint any_one_way(const unsigned char[::1] cells, const unsigned char[::1] beyond, int move, int back) except -1
