mazewright_room(runviews MOC
    SOURCES
        chartview.cpp
        inspectorpanel.cpp
        lanecaption.cpp
        lanegrid.cpp
        playbackbar.cpp
        presentation.cpp
        programlog.cpp
        tiling.cpp
    USES canvas drawing forms grid playback qtbase solvers workbench
)
