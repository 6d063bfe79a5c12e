mazewright_room(maze
    SOURCES
        changeset.h
        distances.cpp
        forkdepth.h
        maze.cpp
        mazeedit.cpp
        mirror.cpp
        moves.h
        openareas.cpp
        pieces.cpp
        places.cpp
    USES base grid
)
