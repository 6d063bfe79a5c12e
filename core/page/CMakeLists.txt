mazewright_room(page
    SOURCES
        arranging.cpp
        drawpage.cpp
        pagechecks.cpp
        pagerooms.cpp
        pagetheme.cpp
        puzzlepage.cpp
        typesetting.cpp
    USES analysis base design drawing grid making maze print puzzle qtbase reshape rules
)
