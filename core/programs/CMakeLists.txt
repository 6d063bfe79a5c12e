mazewright_room(programs
    SOURCES
        child.cpp
        counterexample.cpp
        grading.cpp
        graphprotocol.cpp
        knownprograms.cpp
        mmsdisplay.cpp
        mmsmouse.cpp
        mmsprotocol.cpp
        mmsscore.cpp
        runprogram.cpp
        shrinking.cpp
        starters.cpp
        words.h
    USES base formats generators maze mouse puzzle qtbase reshape solvers
)

file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/starters/*.*)
qt_add_resources(mazewright_programs starters
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${starters})
