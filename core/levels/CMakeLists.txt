mazewright_room(levels
    SOURCES
        levels.cpp
    USES analysis base generators maze
)
