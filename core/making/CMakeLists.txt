mazewright_room(making
    SOURCES
        gridplan.cpp
    USES outline qtbase reshape
)
