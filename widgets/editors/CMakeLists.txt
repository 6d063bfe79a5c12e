mazewright_room(editors MOC
    SOURCES
        designactions.cpp
        editactions.cpp
        guideactions.cpp
        runactions.cpp
        selectionactions.cpp
        stage.cpp
    USES base canvas design dialogs docks formats forms playback prompts qtbase reshape runviews
         tools workbench
)
