mazewright_layer(generators
    SOURCES
        backtracker.cpp
        blockprojection.cpp
        carver.h
        generator.cpp
        generatorcatalogue.cpp
        generatorrun.cpp
    USES Mazewright::maze
)
