mazewright_room(outline
    SOURCES
        fitmask.cpp
        hiddenpicture.cpp
        outline.h
        outlinepictures.cpp
        outlineshapes.cpp
    USES base design grid qtbase reshape
)
