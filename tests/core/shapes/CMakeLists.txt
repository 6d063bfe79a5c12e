mazewright_tests(shape-tests
    SUITES
        ../analysis/contesttest.cpp
        ../analysis/openareatest.cpp
        ../design/cliptest.cpp
        ../design/constraintstest.cpp
        ../design/hiddenpicturetest.cpp
        ../design/repairtest.cpp
        ../design/roomtest.cpp
        ../maze/movestest.cpp
        combinationtest.cpp
        endstest.cpp
        fittedpagetest.cpp
        fittedtest.cpp
        looktest.cpp
        meshweavetest.cpp
        moveendstest.cpp
        outlinetest.cpp
        phototest.cpp
        printedguidestest.cpp
        reshapetest.cpp
        tilingtest.cpp
    SOURCES
        ../design/designchecks.cpp
        ../solvers/referee.cpp
        renderedpage.cpp
        samplegrids.cpp
        shapetestsmain.cpp
    USES
        Mazewright::book Mazewright::generators Mazewright::making
        Mazewright::solvers
)

# Unlike other test code, this spends its time in loops of its own.
set_source_files_properties(renderedpage.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O2>)
