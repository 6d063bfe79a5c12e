mazewright_room(documents MOC
    SOURCES
        autosave.cpp
        bookdocument.cpp
        bookmazedocument.cpp
        bookpagesource.cpp
        document.cpp
        documentfile.cpp
        documentmanager.cpp
        documentprompts.h
        filewatcher.cpp
        mazedocument.cpp
        mazepagesource.cpp
        pagesource.cpp
        recoveryfile.cpp
        undosteps.cpp
    USES base book drawing formats maze page print puzzle qtbase
)
