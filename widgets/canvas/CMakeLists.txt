mazewright_widget_layer(canvas
    SOURCES
        cellitem.cpp
        chunkitem.cpp
        chunks.cpp
        drawmarkup.cpp
        itempool.h
        layeritem.cpp
        mazeimage.cpp
        mazescene.cpp
        mazeview.cpp
        minimap.cpp
        preview.cpp
    USES Mazewright::document Qt6::Widgets
)
