mazewright_layer(analysis
    SOURCES
        difficulty.cpp
        statistics.cpp
    USES Mazewright::maze
)
