mazewright_layer(levels
    SOURCES
        levels.cpp
    USES Mazewright::analysis Mazewright::generators
)
