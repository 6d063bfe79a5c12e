mazewright_room(levels
    SOURCES
        craftedlevels.cpp
        levels.cpp
        sizing.cpp
    USES analysis base generators maze reshape
)
