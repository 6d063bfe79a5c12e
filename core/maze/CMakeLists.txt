mazewright_room(maze
    SOURCES
        changeset.h
        distances.cpp
        maze.cpp
        mazeedit.cpp
        mirror.cpp
        moves.h
        openareas.cpp
        pieces.cpp
        places.cpp
    USES base grid
)
