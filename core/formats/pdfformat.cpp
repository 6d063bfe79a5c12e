#include "formats/puzzlepages.h"
#include "print/pagesize.h"

namespace mazewright {
namespace {

QByteArray writePdf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes)
{
    return encodePdf(printoutOf(puzzle, options, notes));
}

} // namespace

Format pdfFormat()
{
    return {.id = "pdf",
            .name = Text::tr("PDF document"),
            .extensions = {"pdf"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Page, Format::Solution},
            .write = writePdf,
            .usesFonts = true};
}

} // namespace mazewright
