mazewright_room(reshape
    SOURCES
        blocklattice.cpp
        bridges.cpp
        contest.cpp
        ends.cpp
        gates.cpp
        keepends.cpp
        moveends.cpp
        reshape.cpp
        resize.cpp
        transplant.cpp
    USES base grid maze
)
