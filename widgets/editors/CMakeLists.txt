mazewright_room(editors MOC
    SOURCES
        arrangementactions.cpp
        bookactions.cpp
        bookexportactions.cpp
        booktab.cpp
        comparisonkeeper.cpp
        designactions.cpp
        documenttab.cpp
        editactions.cpp
        exportactions.cpp
        guideactions.cpp
        lessonactions.cpp
        mazestatus.cpp
        mazetab.cpp
        programactions.cpp
        runactions.cpp
        selectionactions.cpp
        stage.cpp
    USES base book bookpanels canvas design dialogs docks documents formats forms lesson page pages
        playback print programs prompts qtbase reshape runviews tools workbench
)
