find_package(ICU REQUIRED COMPONENTS uc data)

mazewright_room(outline
    SOURCES
        artworks.cpp
        fitmask.cpp
        fittedforms.cpp
        hiddenpicture.cpp
        lineart.cpp
        motif.cpp
        outline.h
        outlinepictures.cpp
        outlineshapes.cpp
        plane.cpp
        ruledpaper.cpp
        symbols.cpp
    USES base design fitting grid qtbase reshape
)
target_link_libraries(mazewright_outline PRIVATE ICU::uc ICU::data)
