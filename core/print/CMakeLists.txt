find_package(OpenGL REQUIRED)

mazewright_room(print
    SOURCES
        model.cpp
        pagesize.cpp
        pentour.cpp
        plotter.cpp
        poster.cpp
        sheet.cpp
        solid.cpp
    USES base drawing fitting grid qtbase
)
target_link_libraries(mazewright_print PRIVATE OpenGL::GLU)
