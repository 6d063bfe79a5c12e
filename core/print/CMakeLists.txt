mazewright_room(print
    SOURCES
        pagesize.cpp
        plotter.cpp
        poster.cpp
        sheet.cpp
    USES base drawing fitting grid qtbase
)
