cimport cython

cdef class BestFirst(Search):
    cdef PriorityQueue queue
    cdef int heuristic, ties, layers, rows, cols, targets, pushes
    cdef int boxes[96]
    @cython.locals(goals='const int[::1]', i=int, box=int, line=int)
    cdef int aim(self) except -1
    cdef int widen(self, int side, int at) except -1
    @cython.locals(cell=uint, row=int, col=int, layer=int, nearest=double, target=int, down=int, across=int)
    cdef inline double estimate(self, uint node) noexcept
    cdef inline int gap(self, int at, int side) noexcept
    @cython.locals(squares=double, millionths='long long')
    cdef inline double distance(self, int down, int across, int layers) noexcept
    cdef inline bint is_cheaper(self, uint node, double cost) except -1
    @cython.locals(tie=double)
    cdef inline int enqueue(self, uint node, double priority) except -1
    @cython.locals(node=uint)
    cdef inline bint anyone_waits(self) except -1
