#include "book/book.h"
#include "drawing/endpictures.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

Book worksheetBook()
{
    return {.layout = {.title = toQString(Text::tr("Find the Way")),
                       .solutionsPerPage = 1,
                       .titlePage = false,
                       .titleOnEveryPage = true,
                       .nameLines = true,
                       .captions = false,
                       .levelMarks = false,
                       .pageNumbers = false},
            .sections = {{.count = 1,
                          .firstLevel = 2,
                          .lastLevel = 2,
                          .look = {.joins = Look::Joins::Round,
                                   .markers = Look::Markers::Pictures,
                                   .startPicture = picturePairs().front().start,
                                   .goalPicture = picturePairs().front().goal}}}};
}

Book classSetBook()
{
    Book book = worksheetBook();
    book.layout.solutionsPerPage = 6;
    book.layout.captions = true;
    book.layout.pageNumbers = true;
    book.sections = {{.count = 30, .firstLevel = 3, .lastLevel = 3}};
    return book;
}

Book activityBook()
{
    const Look rounded{.joins = Look::Joins::Round, .markers = Look::Markers::Arrows};
    return {.layout = {.title = toQString(Text::tr("The Big Book of Mazes"))},
            .sections = {{.id = 1,
                          .count = 12,
                          .firstLevel = 1,
                          .lastLevel = 3,
                          .grids = {"square", "hex", "polar"},
                          .look = rounded},
                         {.id = 2,
                          .count = 12,
                          .firstLevel = 3,
                          .lastLevel = 4,
                          .grids = {"square", "hex"},
                          .outlines = {"heart", "star", "cat", "tree", "butterfly", "house"},
                          .look = rounded},
                         {.id = 3,
                          .count = 12,
                          .firstLevel = 4,
                          .lastLevel = 5,
                          .grids = {"cairo", "polar", "voronoi", "square"}}}};
}

Book printOnDemandBook()
{
    return {.layout = {.title = toQString(Text::tr("Mazes")),
                       .page = LetterPage,
                       .copyrightPage = true,
                       .mirroredMargins = true,
                       .printOnDemand = true},
            .sections = {{.count = 78, .grids = {"square", "hex", "polar"}}}};
}

Method craftedWith(EndsPlacement ends)
{
    return {.recipe = {.generator = CraftedId, .ends = ends}};
}

Book childrensBook()
{
    return {.layout = {.title = toQString(Text::tr("My First Mazes")), .solutionsPerPage = 6},
            .sections = {{.count = 24,
                          .firstLevel = 1,
                          .lastLevel = 2,
                          .grids = {"square", "square", "hex"},
                          .outlines = {"cat", "none", "fish", "house", "butterfly", "none", "heart",
                                       "tree", "flower", "none", "star"},
                          .look = worksheetBook().sections.front().look,
                          .method = craftedWith(EndsPlacement::Standard),
                          .ramps = true,
                          .fitsOutlines = true}}};
}

Book expertBook()
{
    const auto rising = [](int id, int count, int firstLevel, int lastLevel,
                           const QStringList &grids) {
        return Section{.id = id,
                       .count = count,
                       .firstLevel = firstLevel,
                       .lastLevel = lastLevel,
                       .grids = grids,
                       .method = craftedWith(EndsPlacement::Random),
                       .ramps = true};
    };
    // Beyond Expert, only square cells leave room for a pencil.
    return {.layout = {.title = toQString(Text::tr("Mazes for Experts"))},
            .sections = {rising(1, 28, 4, 5, {"square", "hex", "square", "polar"}),
                         rising(2, 12, 6, 6, {"square"})}};
}

} // namespace

const std::vector<BookPreset> &bookPresets()
{
    static const std::vector<BookPreset> table{
        {"worksheet", Text::tr("Worksheet"), worksheetBook},
        {"class-set", Text::tr("Class set"), classSetBook},
        {"activity-book", Text::tr("Activity book"), activityBook},
        {"print-on-demand", Text::tr("Print on demand"), printOnDemandBook},
        {"children", Text::tr("For small children"), childrensBook},
        {"expert", Text::tr("For experts"), expertBook},
    };
    return table;
}

} // namespace mazewright
