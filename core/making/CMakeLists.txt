mazewright_room(making
    SOURCES
        gridplan.cpp
        mazerequest.cpp
    USES base design generators levels outline puzzle qtbase reshape
)
