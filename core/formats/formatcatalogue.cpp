#include "formats/format.h"

namespace mazewright {

// NOLINTBEGIN(readability-redundant-declaration): a unity batch may hold the definitions too.
Format pdfFormat();
Format svgFormat();
Format pngFormat();
Format pixelsFormat();
Format mazFormat();
Format tmxFormat();
Format tmjFormat();
Format mazeFormat();
Format movingAiFormat();
Format textFormat();
Format micromouseFormat();
Format numFormat();
Format csvFormat();
Format pyamazeFormat();
Format javaScriptFormat();
Format jsonFormat();
Format pythonFormat();
Format cFormat();
Format graphFormat();
Format dxfFormat();
Format stlFormat();
// NOLINTEND(readability-redundant-declaration)

const std::vector<Format> &formats()
{
    // The first row to list an extension wins.
    static const std::vector<Format> table{
        mazeFormat(),       //
        pdfFormat(),        //
        svgFormat(),        //
        pngFormat(),        //
        textFormat(),       //
        javaScriptFormat(), //
        jsonFormat(),       //
        pythonFormat(),     //
        cFormat(),          //
        csvFormat(),        //
        tmxFormat(),        //
        tmjFormat(),        //
        pixelsFormat(),     //
        movingAiFormat(),   //
        micromouseFormat(), //
        numFormat(),        //
        mazFormat(),        //
        pyamazeFormat(),    //
        graphFormat(),      //
        dxfFormat(),        //
        stlFormat(),        //
    };
    return table;
}

} // namespace mazewright
