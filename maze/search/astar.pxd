cimport cython

cdef class AStar(BestFirst):
    # usually: mark_on_push=0, heuristic=MANHATTAN, ties=NEWEST, layers=1, targets=1
    @cython.locals(node=uint, way=uint, neighbour=uint, cost_so_far=double, cost=double)
    cdef bint step(self) except -1
