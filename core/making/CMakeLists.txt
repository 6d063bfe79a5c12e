mazewright_room(making
    SOURCES
        gridplan.cpp
        mazerequest.cpp
    USES analysis base design generators levels outline puzzle qtbase reshape
)
