mazewright_room(runviews MOC
    SOURCES
        lanecaption.cpp
        playbackbar.cpp
    USES drawing forms playback qtbase
)
