mazewright_room(puzzle
    SOURCES
        look.cpp
        photo.cpp
        puzzle.h
    USES base design generators maze qtbase
    LIBRARIES Qt6::Gui
)
