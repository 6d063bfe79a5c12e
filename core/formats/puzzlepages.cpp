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
    const Text caption = content.title.isEmpty()
                             ? Text::tr("Solution")
                             : Text::tr("%1: solution").arg(verbatim(content.title));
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
    const auto maze = std::make_shared<const PrintedMaze>(unsolved, options);
    const auto answer = solved.route.isEmpty()
                            ? nullptr
                            : std::make_shared<const PrintedMaze>(asAnswer(solved), options);
    maze->content.check(options.posterPages * maze->sheet.cellSize, notes);
    const auto draw = [maze, answer](int number, Canvas &canvas) {
        if (number <= maze->pageCount())
            maze->draw(number - 1, canvas);
        else
            answer->draw(number - 1 - maze->pageCount(), canvas);
    };
    return {*options.page, maze->pageCount() + (answer ? answer->pageCount() : 0), draw,
            solved.title};
}

} // namespace mazewright
