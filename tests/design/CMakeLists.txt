mazewright_suites(shape-tests
    ../core/design/cliptest.cpp
    ../core/design/constraintstest.cpp
    ../core/design/hiddenpicturetest.cpp
    ../core/design/repairtest.cpp)
target_sources(shape-tests PRIVATE ../core/design/designchecks.cpp)
mazewright_suites(window-tests ../widgets/designtest.cpp)
