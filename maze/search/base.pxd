cimport cython

cdef class Search:
    # usually: mined=0, priced=0, diagonal=0, noting=0, telling=0, stop_on_sight=0
    cdef readonly object maze, options
    cdef readonly Frontier frontier
    cdef readonly unsigned char[::1] marks
    cdef readonly int[::1] visited_at
    cdef readonly double[::1] cost_so_far
    cdef readonly int added[16]
    cdef readonly int added_count, current, goal, event, steps, visited, peak
    cdef readonly bint mark_on_push, noting, gave_up, running
    cdef const unsigned char[::1] cells, costs
    cdef int offsets[10]
    cdef int ways_on[16]
    cdef int strides[16384]
    cdef readonly uint start
    cdef uint size, states, cursor
    cdef bint telling, mined, priced, diagonal, stop_on_sight

    @cython.locals(order='int[10]', move=int, exits=uint, way=uint)
    cdef int tabulate_strides(self) except -1
    @cython.locals(goals='const int[::1]', i=Py_ssize_t)
    cdef int mark_goals(self) except -1
    @cython.locals(_=int)
    cdef bint take_steps(self, int budget) except -1
    cdef bint step(self) except -1
    cpdef bint run(self, int budget) except -1
    cdef inline uint cell_of(self, uint node) noexcept
    cdef inline bint is_goal(self, uint node) except -1
    @cython.locals(state=uint)
    cdef inline bint is_marked(self, uint node) except -1
    cdef inline int mark(self, uint node) except -1
    cdef inline int discover(self, uint node) except -1
    cdef inline bint visit(self, uint node) except -1
    @cython.locals(mark=int)
    cdef inline int count(self, uint cell) except -1
    cdef inline int turn_back(self, uint node) except -1
    cdef inline int retreat(self, uint node) except -1
    cdef inline int fill(self, uint node) except -1
    cdef inline int paint(self, uint cell, int look) except -1
    cdef inline bint arrive(self, uint node) except -1
    @cython.locals(cell=uint, exits=uint)
    cdef inline int exits(self, uint node) except -1
    @cython.locals(exits=uint, one=int, other=int, after_one=int, after_other=int)
    cdef int diagonal_exits(self, uint cell) except -1
    @cython.locals(price=int)
    cdef inline double price(self, uint node) except -1
    @cython.locals(state=uint)
    cdef inline uint parent(self, uint node) except -1
    @cython.locals(count=Py_ssize_t)
    cdef int follow(self, unsigned char[::1] piece) except -1
