#include "format.h"

namespace mazewright {

Format mazeFormat();
Format pdfFormat();
Format svgFormat();
Format pngFormat();
Format movingAiFormat();
Format textFormat();
Format micromouseFormat();
Format jsonFormat();
Format javaScriptFormat();
Format pythonFormat();
Format cFormat();
Format graphFormat();

const std::vector<Format> &formats()
{
    // The first row to recognise a file, or to list an extension, wins.
    static const std::vector<Format> table{
        mazeFormat(),       //
        pdfFormat(),        //
        svgFormat(),        //
        pngFormat(),        //
        movingAiFormat(),   //
        textFormat(),       //
        micromouseFormat(), //
        javaScriptFormat(), //
        jsonFormat(),       //
        pythonFormat(),     //
        cFormat(),          //
        graphFormat(),      //
    };
    return table;
}

} // namespace mazewright
