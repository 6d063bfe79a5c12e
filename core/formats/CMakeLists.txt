find_package(GIF 5.1 REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc data)
find_package(PNG 1.6 REQUIRED)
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
        judge.cpp
        likeness.cpp
        listedends.cpp
        lookjson.cpp
        mazeformat.cpp
        mazejson.cpp
        modelformats.cpp
        outskirts.cpp
        pagejson.cpp
        pdfbatchcanvas.cpp
        pdfformat.cpp
        pdfsplicer.cpp
        picturecontent.cpp
        pngformat.cpp
        pngwriter.cpp
        printout.cpp
        puzzlejson.cpp
        puzzlepages.cpp
        raster.cpp
        recipejson.cpp
        rulesjson.cpp
        ruletexts.cpp
        scan/besttracing.cpp
        scan/boxscanner.cpp
        scan/colouredends.cpp
        scan/colours.cpp
        scan/coverage.cpp
        scan/decodepicture.cpp
        scan/evidence.cpp
        scan/inkmap.cpp
        scan/markeddoors.cpp
        scan/mazeboxes.cpp
        scan/mazecorners.cpp
        scan/missedwalls.cpp
        scan/photoink.cpp
        scan/pixelsformat.cpp
        scan/ruledtiles.cpp
        scan/scandrawing.cpp
        scan/scanphoto.cpp
        scan/scanpicture.cpp
        scan/straightened.cpp
        scan/strokes.cpp
        scan/svgshapes.cpp
        scan/tracing.cpp
        scenarios.cpp
        sketchjson.cpp
        source.cpp
        squarelayout.cpp
        svgformat.cpp
        textformats.cpp
        themefile.cpp
        tiled/tiledends.cpp
        tiled/tiledjson.cpp
        tiled/tiledlayers.cpp
        tiled/tiledmap.cpp
        tiled/tiledproperties.cpp
        tiled/tiledreader.cpp
        tiled/tiledsets.cpp
        tiled/tmjformat.cpp
        tiled/tmxformat.cpp
        tiles/arrayformats.cpp
        tiles/arrayliteral.cpp
        tiles/bitreadings.cpp
        tiles/codescanner.cpp
        tiles/legend.cpp
        tiles/legendends.cpp
        tiles/legendtrust.cpp
        tiles/movingaiformat.cpp
        tiles/objectliteral.cpp
        tiles/surrounds.cpp
        tiles/symbolcensus.cpp
        tiles/symbolgrid.cpp
        tiles/symbolreadings.cpp
        tiles/tileobjects.cpp
        tiles/tilerowreader.cpp
        tiles/tilerows.cpp
        tiles/tiletext.cpp
        tiles/tilewords.cpp
        tiles/unevenglyphs.cpp
        tiles/walllist.cpp
        walls/boxdrawing.cpp
        walls/celllistformats.cpp
        walls/cellobjects.cpp
        walls/celltables.cpp
        walls/cellwalls.cpp
        walls/mazformat.cpp
        walls/postlessart.cpp
        walls/tabledart.cpp
        walls/underscoreart.cpp
        walls/wallart.cpp
        walls/wallartwriter.cpp
        walls/wallbits.cpp
        walls/walldrawing.cpp
    USES base design drawing generators grid maze outline page print puzzle qtbase reshape rules
)
target_link_libraries(mazewright_formats PRIVATE ICU::uc ICU::data GIF::GIF PNG::PNG ZLIB::ZLIB)

file(GLOB themes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/themes/*.mazetheme)
qt_add_resources(mazewright_formats themes
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${themes})
