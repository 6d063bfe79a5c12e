mazewright_room(documents MOC
    SOURCES
        autosave.cpp
        bookdocument.cpp
        bookmazedocument.cpp
        document.cpp
        documentfile.cpp
        documentmanager.cpp
        documentprompts.h
        filewatcher.cpp
        mazedocument.cpp
        recoveryfile.cpp
        undosteps.cpp
    USES base book formats maze puzzle qtbase
)
