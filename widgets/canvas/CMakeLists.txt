mazewright_widget_layer(canvas
    SOURCES
        cellitem.cpp
        chunkitem.cpp
        drawmarkup.cpp
        itempool.h
        layeritem.cpp
        mazescene.cpp
        mazeview.cpp
        preview.cpp
    USES Mazewright::document Qt6::Widgets
)
