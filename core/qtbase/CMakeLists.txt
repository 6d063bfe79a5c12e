mazewright_room(qtbase MOC
    SOURCES
        canonicalpath.cpp
        files.cpp
        interruption.cpp
        job.cpp
        parallel.cpp
        picturefile.cpp
        qgeometry.h
        qtext.cpp
    USES base grid
    LIBRARIES Qt6::Concurrent Qt6::Gui Qt6::Svg
)
