mazewright_room(maze
    SOURCES
        changeset.h
        distances.cpp
        forkdepth.h
        maze.cpp
        mazeedit.cpp
        mirror.cpp
        pieces.cpp
    USES base grid
)
