mazewright_room(analysis
    SOURCES
        difficulty.cpp
        levelscale.cpp
        statistics.cpp
    USES base maze
)
