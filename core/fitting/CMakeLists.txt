find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

mazewright_room(fitting
    SOURCES
        clipping.cpp
        cutting.cpp
        fitcells.cpp
        obstacles.cpp
        openings.cpp
        patchwork.cpp
        placing.cpp
        strips.cpp
    USES base grid
    LIBRARIES ${CLIPPER_LIBRARY}
)
target_include_directories(mazewright_fitting SYSTEM PRIVATE ${CLIPPER_INCLUDE_DIR})
