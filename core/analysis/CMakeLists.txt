mazewright_room(analysis
    SOURCES
        difficulty.cpp
        statistics.cpp
    USES base maze
)
