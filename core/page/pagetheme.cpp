#include "page/pagetheme.h"

#include "page/puzzlepage.h"

namespace mazewright {

PageTheme PageTheme::of(const Puzzle &puzzle, const QString &name)
{
    Page page = pageOf(puzzle);
    Rect used = page.items.front().bounds();
    for (const PageItem &item : page.items)
        used = used.including(item.bounds());
    page = {{used.width(), used.height()},
            page.itemsIn({-used.left, -used.top, page.size.width() - used.left,
                          page.size.height() - used.top})};
    page.fillIn(PageItem::Role::Title, {});
    PageTheme theme{name, puzzle.look.solutionColour, puzzle.look, {}, {page}};
    theme.look.photo = {};
    return theme;
}

Look PageTheme::lookFor(Look base, int turn) const
{
    Look themed = look;
    themed.solutionColour = base.solutionColour;
    themed.fillsSolution = base.fillsSolution;
    themed.showsWords |= base.showsWords;
    themed.photo = std::move(base.photo);
    if (!pairs.empty()) {
        const Pair &pair = pairs[turn % pairs.size()];
        themed.markers = Look::Markers::Pictures;
        themed.markerSize = Look::InProportion;
        themed.startPicture = pair.start;
        themed.goalPicture = pair.goal;
    }
    return themed;
}

QString PageTheme::instructionFor(const Look &shown) const
{
    const auto pair = std::ranges::find_if(pairs, [&shown](const Pair &each) {
        return each.start == shown.startPicture && each.goal == shown.goalPicture;
    });
    return pair == pairs.end() || shown.markers != Look::Markers::Pictures ? QString()
                                                                           : pair->instruction;
}

Page PageTheme::pageFor(int turn, const Look &shown) const
{
    Page page = pages[turn % pages.size()];
    if (!pairs.empty())
        page.fillIn(PageItem::Role::Instruction, instructionFor(shown));
    return page;
}

Puzzle PageTheme::appliedTo(Puzzle puzzle, QSizeF size, int turn) const
{
    puzzle.look = lookFor(puzzle.look, turn);
    Page page{size};
    page.items = pageFor(turn, puzzle.look)
                     .itemsIn(page.bounds().grown(-std::min(size.width(), size.height()) / 20));
    // Only a book knows the levels of its mazes.
    std::erase_if(page.items,
                  [](const PageItem &item) { return item.kind == PageItem::Kind::Stars; });
    puzzle.page = std::move(page);
    return puzzle;
}

} // namespace mazewright
