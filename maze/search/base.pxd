cimport cython

cdef class Search:
    cdef readonly object maze, options
    cdef readonly Frontier frontier
    cdef readonly unsigned char[::1] marks
    cdef readonly int[::1] visited_at
    cdef readonly double[::1] cost_so_far
    cdef readonly int added[16]
    cdef readonly int added_count, start, current, goal, event, steps, visited, peak
    cdef readonly bint mark_on_push, noting, gave_up, running
    cdef const unsigned char[::1] cells, costs
    cdef int offsets[10]
    cdef int way_back[16]
    cdef long long[::1] in_order
    cdef int neighbours[10]
    cdef int size, states, cursor
    cdef bint mined, diagonal, stop_on_sight

    @cython.locals(move=int, exits=int)
    cdef int tabulate_order(self) except -1
    @cython.locals(goals='const int[::1]', i=Py_ssize_t)
    cdef int mark_goals(self) except -1
    cdef bint step(self) except -1
    cpdef bint run(self, int budget) except -1
    cdef inline int cell_of(self, int node) noexcept
    cdef inline bint is_goal(self, int node) except -1
    @cython.locals(state=int)
    cdef inline bint is_marked(self, int node) except -1
    cdef inline int mark(self, int node) except -1
    cdef inline int discover(self, int node) except -1
    cdef inline bint visit(self, int node) except -1
    cdef inline int count(self, int cell) except -1
    cdef inline int turn_back(self, int node) except -1
    cdef inline int retreat(self, int node) except -1
    cdef inline int fill(self, int node) except -1
    cdef inline int paint(self, int cell, int look) except -1
    cdef bint arrive(self, int node) except -1
    cdef inline int find_neighbours(self, int node) except -1
    cdef inline int find_unmarked(self, int node) except -1
    @cython.locals(cell=int, exits=int, count=int, moves='long long', state=int)
    cdef inline int find(self, int node, int unwanted) except -1
    @cython.locals(exits=int, one=int, other=int, after_one=int, after_other=int)
    cdef int diagonal_exits(self, int cell) except -1
    @cython.locals(kept=int, node=int, state=int)
    cdef int survivors(self, int count, int unwanted) except -1
    @cython.locals(price=int)
    cdef inline double price(self, int node) except -1
    @cython.locals(state=int)
    cdef inline int parent(self, int node) except -1
    @cython.locals(count=Py_ssize_t)
    cdef int follow(self, unsigned char[::1] piece) except -1
