mazewright_room(canvas MOC
    SOURCES
        cellitem.cpp
        chunkitem.cpp
        chunks.cpp
        coordinateoverlay.cpp
        drawmarkup.cpp
        itempool.h
        layeritem.cpp
        mazeimage.cpp
        mazescene.cpp
        mazeview.cpp
        minimap.cpp
        preview.cpp
    USES drawing maze playback qtbase
    LIBRARIES Qt6::Widgets
)
