#include "formats/puzzlepages.h"

#include "drawing/theme.h"
#include "formats/picturecontent.h"
#include "print/pagesize.h"
#include "print/poster.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

struct PrintedMaze
{
    PrintedMaze(PictureContent shown, const WriteOptions &options)
        : content(std::move(shown))
        , sheet(content.sheet(options))
    {
        if (options.posterPages > 1)
            poster.emplace(content.figure(), !content.title.isEmpty(), sheet.size,
                           options.posterPages);
    }

    int pageCount() const { return poster ? poster->pageCount() : 1; }

    void draw(int index, Canvas &canvas) const
    {
        if (!poster) {
            content.draw(sheet, canvas);
            return;
        }
        poster->drawLabel(index, canvas);
        canvas.clipTo(poster->printedArea());
        poster->drawPage(index, content.figure(), content.title, canvas);
    }

    PictureContent content;
    Sheet sheet;
    std::optional<Poster> poster;
};

/// Grey walls keep the solution readable on a black-and-white copy.
PictureContent asAnswer(PictureContent content)
{
    Look &look = content.look;
    look.wallColour = theme::blend(look.wallColour.rgb(), look.floorColour.rgb(), 150);
    const bool endsInSign =
        !content.title.isEmpty() && QStringView(u"!?.:").contains(content.title.back());
    const Text titled = endsInSign ? Text::tr("%1 (solution)") : Text::tr("%1: solution");
    const Text caption =
        content.title.isEmpty() ? Text::tr("Solution") : titled.arg(verbatim(content.title));
    if (!content.isPlain)
        content.title = toQString(caption);
    if (content.page)
        content.page->fillIn(PageItem::Role::Title, content.title);
    return content;
}

} // namespace

Printout printoutOf(const Puzzle &puzzle, WriteOptions options, Notes &notes)
{
    options.page = options.page.value_or(puzzle.page ? puzzle.page->size : A4Page);
    const PictureContent solved(puzzle, options, notes);
    PictureContent unsolved = solved;
    unsolved.route = {};

    const auto parts = std::make_shared<std::vector<PrintedMaze>>();
    const auto add = [&](PictureContent content) {
        const int floors = options.floorPerPage ? content.maze.grid().floors() : 1;
        for (int floor = 0; floor < floors; ++floor) {
            content.floor = floors > 1 ? std::optional(floor) : std::nullopt;
            parts->emplace_back(content, options);
        }
    };
    add(unsolved);
    if (!solved.route.isEmpty())
        add(asAnswer(solved));
    parts->front().content.check(options.posterPages * parts->front().sheet.cellSize, notes);

    int pages = 0;
    for (const PrintedMaze &part : *parts)
        pages += part.pageCount();
    const auto draw = [parts](int number, Canvas &canvas) {
        auto part = parts->begin();
        for (; number > part->pageCount(); ++part)
            number -= part->pageCount();
        part->draw(number - 1, canvas);
    };
    return {*options.page, pages, draw, solved.title};
}

} // namespace mazewright
