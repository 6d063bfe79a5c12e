mazewright_layer(formats
    SOURCES
        formatcatalogue.cpp # First, so that in a unity batch it declares the formats before they are defined.
        bookexport.cpp
        bookfile.cpp
        csv.cpp
        files.cpp
        format.cpp
        graphformat.cpp
        inferends.cpp
        jsonfield.cpp
        lookjson.cpp
        mazeformat.cpp
        mazejson.cpp
        pdfformat.cpp
        picturecontent.cpp
        pngformat.cpp
        puzzlejson.cpp
        puzzlepages.cpp
        raster.cpp
        scenarios.cpp
        source.cpp
        squarelayout.cpp
        svgformat.cpp
        textformats.cpp
        tiles/arrayformats.cpp
        tiles/movingaiformat.cpp
        tiles/tiletext.cpp
        walls/wallart.cpp
    USES Mazewright::book
    PRECOMPILE <QColor> <QJsonArray> <QJsonObject> <QStringList> <set> <variant>
)
target_include_directories(mazewright_formats PRIVATE tiles walls)
