mazewright_room(editors MOC
    SOURCES
        bookactions.cpp
        bookexportactions.cpp
        booktab.cpp
        designactions.cpp
        documenttab.cpp
        editactions.cpp
        exportactions.cpp
        guideactions.cpp
        mazestatus.cpp
        mazetab.cpp
        runactions.cpp
        selectionactions.cpp
        stage.cpp
    USES base book bookpanels canvas design dialogs docks documents formats forms page pages
         playback prompts qtbase reshape runviews tools workbench
)
