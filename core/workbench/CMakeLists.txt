mazewright_room(workbench MOC
    SOURCES
        analyser.cpp
        demoloop.cpp
        editorsource.cpp
        game.cpp
        generation.cpp
        inspection.cpp
        levelwatch.cpp
        mazesettings.cpp
        selection.cpp
        workbench.h
    USES analysis base design documents drawing grid making maze playback qtbase reshape rules
)
