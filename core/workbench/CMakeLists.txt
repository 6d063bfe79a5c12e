mazewright_room(workbench MOC
    SOURCES
        analyser.cpp
        editorsource.cpp
        game.cpp
        generation.cpp
        selection.cpp
        workbench.cpp
    USES analysis base design documents drawing levels making maze playback qtbase reshape
)
