mazewright_layer(print
    SOURCES
        pagesize.cpp
        plotter.cpp
        poster.cpp
        sheet.cpp
    USES Mazewright::drawing
)
