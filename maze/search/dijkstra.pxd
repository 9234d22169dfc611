cimport cython

cdef class Dijkstra(BestFirst):
    @cython.locals(node=int, count=int, neighbour=int, cost_so_far=double, cost=double)
    cdef bint step(self) except -1
