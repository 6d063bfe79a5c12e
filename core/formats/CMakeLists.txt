mazewright_layer(formats
    SOURCES
        files.cpp
        format.cpp
        formatcatalogue.cpp
        graphformat.cpp
        inferends.cpp
        jsonfield.cpp
        lookjson.cpp
        mazeformat.cpp
        mazejson.cpp
        movingaiformat.cpp
        pdfformat.cpp
        picturecontent.cpp
        pngformat.cpp
        source.cpp
        svgformat.cpp
        textformats.cpp
        tiletext.cpp
        wallart.cpp
    USES Mazewright::print
    PRECOMPILE <QColor> <QJsonArray> <QJsonObject> <QStringList> <set> <variant>
)
