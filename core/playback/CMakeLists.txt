mazewright_room(playback MOC
    SOURCES
        generatorlane.cpp
        lane.cpp
        legend.cpp
        markup.h
        mazesource.h
        playback.cpp
        programlane.cpp
        race.cpp
        racemodel.cpp
        samples.cpp
        solverlane.cpp
        stepwords.cpp
        surveyjob.cpp
    USES base design documents drawing formats generators making maze programs puzzle qtbase run
        solvers
)

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.maze)
qt_add_resources(mazewright_playback samples
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})
