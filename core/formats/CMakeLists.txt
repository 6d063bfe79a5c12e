mazewright_layer(formats
    SOURCES
        csv.cpp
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
        scenarios.cpp
        source.cpp
        svgformat.cpp
        textformats.cpp
        tiletext.cpp
        wallart.cpp
    USES Mazewright::print
    PRECOMPILE <QColor> <QJsonArray> <QJsonObject> <QStringList> <set> <variant>
)
