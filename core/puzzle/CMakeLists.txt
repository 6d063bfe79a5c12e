mazewright_room(puzzle
    SOURCES
        look.cpp
        page.cpp
        photo.cpp
        puzzle.h
    USES base design generators grid maze qtbase
    LIBRARIES Qt6::Gui
)
