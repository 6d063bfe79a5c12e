mazewright_room(analysis
    SOURCES
        difficulty.cpp
        forks.cpp
        levelscale.cpp
        statistics.cpp
    USES base maze
)
