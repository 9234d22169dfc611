cimport cython

cdef unsigned long long MULTIPLIER, INCREMENT, ALL_64_BITS

cdef class Generator:
    cdef readonly object size, cells
    cdef readonly unsigned char[::1] marks
    cdef readonly long long steps
    cdef readonly int current
    cdef readonly bint thin, running
    cdef unsigned char[::1] ground, state
    cdef const unsigned char[::1] ways
    cdef int to_room[10]
    cdef int to_cell[10]
    cdef int opposite[10]
    cdef int choices[7]
    cdef int stride, layers, rows, cols, cell_rows, cell_cols, rooms, loop_chance, looped
    cdef unsigned long long seed
    cdef bint carving

    cdef bint step(self) except -1
    cpdef bint run(self, int budget) except -1
    cdef inline int below(self, unsigned long long limit) noexcept
    @cython.locals(count=int, move=int)
    cdef inline int pick(self, int moves) noexcept
    @cython.locals(moves=int, ways=int, move=int, way=int)
    cdef inline int towards(self, int room, int state) except -1
    @cython.locals(line=int, col=int)
    cdef inline int cell_of_room(self, int room) noexcept
    cdef int join(self, int room) except -1
    @cython.locals(cell=int, offset=int)
    cdef inline int carve(self, int room, int move) except -1
    cdef inline int show(self, int room, int look) except -1
    @cython.locals(move=int)
    cdef int add_loops(self) except -1
