mazewright_tests(shape-tests
    SUITES
        combinationtest.cpp
        endstest.cpp
        looktest.cpp
        outlinetest.cpp
        reshapetest.cpp
        tilingtest.cpp
    SOURCES
        ../solvers/referee.cpp
        samples.cpp
        shapetestsmain.cpp
    USES
        Mazewright::analysis Mazewright::formats Mazewright::generators Mazewright::outline
        Mazewright::solvers
    PRECOMPILE <QImage> <QPainter>
)
