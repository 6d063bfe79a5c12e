mazewright_room(drawing
    SOURCES
        canvas.h
        cellshape.cpp
        chart.cpp
        coordinates.cpp
        curves.cpp
        drawartwork.cpp
        drawcelllines.cpp
        drawcells.cpp
        drawends.cpp
        drawmaze.cpp
        drawmouse.cpp
        drawpaths.cpp
        drawreadings.cpp
        drawroute.cpp
        drawrules.cpp
        drawwalls.cpp
        endpictures.cpp
        entrance.cpp
        figure.h
        forwardingcanvas.h
        guides.h
        ink.cpp
        inkcanvas.h
        overview.cpp
        paintercanvas.cpp
        route.cpp
        routepasses.cpp
        rulecaption.cpp
        rulesymbols.cpp
        runs.h
        shape.cpp
        storedpicture.cpp
        svgcanvas.cpp
        textfit.cpp
        theme.cpp
        vectorrelay.cpp
        wallchains.cpp
        wallweights.cpp
    USES base fitting grid maze mouse outline puzzle qtbase reshape rules run
    LIBRARIES Qt6::Svg
)

set(pictures bee.svg carrot.svg cheese.svg flower.svg mouse.svg planet.svg rabbit.svg rocket.svg)
list(TRANSFORM pictures PREPEND ${PROJECT_SOURCE_DIR}/resources/pictures/)
qt_add_resources(mazewright_drawing pictures
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${pictures})
