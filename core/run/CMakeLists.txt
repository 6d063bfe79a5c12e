mazewright_room(run
    SOURCES
        board.cpp
        deed.h
        explanation.h
        journal.cpp
        longlists.h
        overlay.cpp
        run.cpp
        steps.h
        stepseries.h
        timeline.cpp
    USES base grid maze
)
