mazewright_room(puzzle
    SOURCES
        comparison.h
        look.cpp
        page.cpp
        photo.cpp
        puzzle.h
    USES base design generators grid maze qtbase solvers
    LIBRARIES Qt6::Gui
)
