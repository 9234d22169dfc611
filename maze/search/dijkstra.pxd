cimport cython

cdef class Dijkstra(BestFirst):
    # usually: mark_on_push=0, heuristic=ZERO, ties=OLDEST
    @cython.locals(node=uint, way=uint, neighbour=uint, cost_so_far=double, cost=double)
    cdef bint step(self) except -1
