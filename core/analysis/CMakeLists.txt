mazewright_layer(analysis
    SOURCES
        statistics.cpp
    USES Mazewright::maze
)
