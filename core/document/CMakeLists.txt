mazewright_layer(document
    SOURCES
        analyser.cpp
        autosave.cpp
        bookdocument.cpp
        editorsource.cpp
        game.cpp
        generation.cpp
        generatorlane.cpp
        gridplan.cpp
        job.cpp
        lane.cpp
        mazedocument.cpp
        mazesource.h
        playback.cpp
        race.cpp
        racemodel.cpp
        recoveryfile.cpp
        samples.cpp
        selection.cpp
        solverlane.cpp
        surveyjob.cpp
        undosteps.cpp
        workbench.cpp
    USES Mazewright::analysis Mazewright::formats Mazewright::generators Mazewright::solvers
         Mazewright::outline Qt6::Concurrent
)
set_target_properties(mazewright_document PROPERTIES AUTOMOC ON)

file(GLOB samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/samples/*.maze)
qt_add_resources(mazewright_document samples
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${samples})
