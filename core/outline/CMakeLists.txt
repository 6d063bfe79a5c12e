mazewright_layer(outline
    SOURCES
        fitmask.cpp
        hiddenpicture.cpp
        outline.h
        outlinepictures.cpp
        outlineshapes.cpp
    USES Mazewright::design Mazewright::drawing
)
