mazewright_room(documents MOC
    SOURCES
        autosave.cpp
        bookdocument.cpp
        mazedocument.cpp
        recoveryfile.cpp
        undosteps.cpp
    USES book maze puzzle qtbase
)
