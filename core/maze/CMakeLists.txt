mazewright_room(maze
    SOURCES
        changeset.h
        distances.cpp
        forkdepth.h
        maze.cpp
        mazeedit.cpp
        mirror.cpp
        moves.cpp
        moves.h
        openareas.cpp
        pieces.cpp
        places.cpp
        reach.cpp
        rules.cpp
        valuetrail.cpp
    USES base grid
)
