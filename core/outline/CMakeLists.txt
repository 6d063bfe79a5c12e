mazewright_layer(outline
    SOURCES
        fitmask.cpp
        outline.h
        outlinepictures.cpp
        outlineshapes.cpp
    USES Mazewright::drawing
)
