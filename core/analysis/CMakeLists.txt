mazewright_room(analysis
    SOURCES
        difficulty.cpp
        forks.cpp
        statistics.cpp
    USES base maze
)
