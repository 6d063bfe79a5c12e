#include "base/catalogue.h"
#include "book/book.h"
#include "book/fillsection.h"
#include "book/ownpages.h"
#include "drawing/endpictures.h"
#include "formats/themefile.h"
#include "generators/generator.h"
#include "outline/symbols.h"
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

BookLayout paperback(const Text &title, const Text &blurb)
{
    BookLayout layout = printOnDemandBook().layout;
    layout.title = toQString(title);
    layout.blurb = toQString(blurb);
    layout.paper = Paper::White;
    return layout;
}

/// Eight themes of four mazes each, which with its other pages make 40.
Book childrensBook()
{
    struct Part
    {
        const char *theme;
        const char *shape;
        const char *drawing;
        const char *otherShape;
    };
    constexpr std::array<Part, 8> parts{{{"garden", "flower", "\U0001F34E", "butterfly"},
                                         {"sea", "fish", "\U0001F40B", "circle"},
                                         {"farm", "cat", "\U0001F437", "house"},
                                         {"birthday", "heart", "\U0001F388", "star"},
                                         {"city", "house", "\U0001F68C", "hexagon"},
                                         {"winter", "tree", "\U0001F427", "star"},
                                         {"castle", "diamond", "\U0001F6E1", "heart"},
                                         {"space", "moon", "\U0001F680", "star"}}};
    Book book{.layout = paperback(
                  Text::tr("My First Mazes"),
                  Text::tr("From the garden to outer space, friendly faces need your help to find "
                           "the way. Big, clear mazes for ages 4 to 8, each a little harder than "
                           "the last, with all the solutions at the back."))};
    book.layout.font = "Andika";
    book.layout.solutionsPerPage = 9;
    const bool hasDrawings = !lineArt().isEmpty();
    for (const Part &part : parts) {
        const int id = int(book.sections.size()) + 1;
        Section &section = book.sections.emplace_back(
            Section{.id = id,
                    .count = 4,
                    .firstLevel = 1,
                    .lastLevel = 2,
                    .grids = {"square", "square", "square", "hex"},
                    .outlines = {"none", part.shape,
                                 hasDrawings && id > 1 ? part.drawing : part.otherShape, "none"},
                    .method = craftedWith(EndsPlacement::Standard),
                    .ramps = true,
                    .fitsOutlines = true});
        const NamedTheme *theme = findById(builtInThemes(), part.theme);
        chooseTheme(book, section, part.theme, theme ? &theme->theme : nullptr);
    }
    book.hasOneRamp = true;
    const auto add = [&book](std::string_view kind, int place) {
        book.ownPages.push_back(
            {place, findById(ownPageKinds(), kind)->make(book.layout, book.mainTheme())});
    };
    add("belongs-to", 0);
    add("certificate", OwnPage::AtBack - 1);
    return book;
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
    return {.layout = paperback(
                Text::tr("Mazes for Experts"),
                Text::tr("Long wrong turns and no short cuts. The mazes rise from hard to harder "
                         "still, on three kinds of grid, with all the solutions at the back.")),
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
