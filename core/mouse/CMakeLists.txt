mazewright_room(mouse
    SOURCES
        fastestrun.cpp
        pose.cpp
    USES grid maze
)
