find_package(GIF 5.1 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
find_package(ZLIB REQUIRED)

mazewright_room(formats
    SOURCES
        cells.cpp
        comparisonjson.cpp
        csv.cpp
        fittingjson.cpp
        format.cpp
        formatcatalogue.cpp
        gifwriter.cpp
        graphformat.cpp
        inferends.cpp
        jsonfield.cpp
        lookjson.cpp
        mazeformat.cpp
        mazejson.cpp
        pagejson.cpp
        pdfformat.cpp
        picturecontent.cpp
        pngformat.cpp
        printout.cpp
        puzzlejson.cpp
        puzzlepages.cpp
        raster.cpp
        recipejson.cpp
        rulesjson.cpp
        ruletexts.cpp
        scan/boxscanner.cpp
        scan/decodepicture.cpp
        scan/inkmap.cpp
        scan/mazeboxes.cpp
        scan/pixelsformat.cpp
        scan/scanpicture.cpp
        scan/strokes.cpp
        scan/tracing.cpp
        scenarios.cpp
        sketchjson.cpp
        source.cpp
        squarelayout.cpp
        svgformat.cpp
        textformats.cpp
        themefile.cpp
        tiles/arrayformats.cpp
        tiles/arrayliteral.cpp
        tiles/codescanner.cpp
        tiles/legend.cpp
        tiles/movingaiformat.cpp
        tiles/symbolcensus.cpp
        tiles/symbolgrid.cpp
        tiles/tiledmap.cpp
        tiles/tilerowreader.cpp
        tiles/tilerows.cpp
        tiles/tiletext.cpp
        tiles/tmjformat.cpp
        tiles/tmxformat.cpp
        walls/boxdrawing.cpp
        walls/celllistformats.cpp
        walls/cellwalls.cpp
        walls/mazformat.cpp
        walls/underscoreart.cpp
        walls/wallart.cpp
    USES base design drawing generators grid maze page print puzzle qtbase reshape rules
)
target_link_libraries(mazewright_formats PRIVATE ICU::uc ICU::data GIF::GIF ZLIB::ZLIB)

file(GLOB themes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/themes/*.mazetheme)
qt_add_resources(mazewright_formats themes
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${themes})
