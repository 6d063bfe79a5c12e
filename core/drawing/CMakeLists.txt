mazewright_layer(drawing
    SOURCES
        canvas.h
        cellshape.cpp
        drawcells.cpp
        drawends.cpp
        drawmaze.cpp
        drawroute.cpp
        drawwalls.cpp
        endpictures.cpp
        figure.h
        look.cpp
        overview.cpp
        paintercanvas.cpp
        puzzle.h
        qtext.cpp
        route.cpp
        shape.cpp
        svgcanvas.cpp
        theme.cpp
        wallchains.cpp
    USES Mazewright::maze Qt6::Gui Qt6::Svg
    PRECOMPILE <QColor> <QImage> <QPainter> <set> <variant>
)
