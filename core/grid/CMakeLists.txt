mazewright_layer(grid
    SOURCES
        adjacency.h
        cell.h
        geometry.cpp
        grid.cpp
        gridcatalogue.cpp
        latticegeometry.cpp
        mesh.cpp
        picking.cpp
        point.h
        tiling.cpp
        tilinggeometry.cpp
        tilings/hexagon.cpp
    USES Mazewright::base
)
