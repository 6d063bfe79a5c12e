mazewright_layer(print
    SOURCES
        pagesize.cpp
        sheet.cpp
    USES Mazewright::drawing
)
