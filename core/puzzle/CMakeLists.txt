mazewright_room(puzzle
    SOURCES
        look.cpp
        photo.cpp
        puzzle.h
    USES base design generators maze
    LIBRARIES Qt6::Gui
)
