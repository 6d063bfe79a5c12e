mazewright_layer(solvers
    SOURCES
        breadthfirst.cpp
        searcher.h
        solution.cpp
        solver.cpp
        solvercatalogue.cpp
        solverrun.cpp
    USES Mazewright::maze
)
