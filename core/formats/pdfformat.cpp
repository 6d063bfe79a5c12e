#include "formats/puzzlepages.h"
#include "print/pagesize.h"

namespace mazewright {
namespace {

void writePdf(const Puzzle &puzzle, const WriteOptions &options, Notes &notes, const ByteSink &sink)
{
    streamPdf(printoutOf(puzzle, options, notes), sink);
}

} // namespace

Format pdfFormat()
{
    return {.id = "pdf",
            .name = Text::tr("PDF document"),
            .extensions = {"pdf"},
            .kind = Format::Kind::Picture,
            .takes = {Format::Page, Format::Solution},
            .stream = writePdf,
            .usesFonts = true};
}

} // namespace mazewright
