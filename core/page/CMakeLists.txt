mazewright_room(page
    SOURCES
        drawpage.cpp
        pagechecks.cpp
        pagetheme.cpp
        puzzlepage.cpp
        typesetting.cpp
    USES analysis base design drawing grid print puzzle qtbase
)
