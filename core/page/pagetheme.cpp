#include "page/pagetheme.h"

#include "page/puzzlepage.h"

namespace mazewright {

namespace {

Puzzle movedOnto(const Puzzle &puzzle, Page page)
{
    const Puzzle sized = onPaper(puzzle, page.size);
    for (const PageItem &item : sized.page ? sized.page->items : std::vector<PageItem>()) {
        if (item.role == PageItem::Role::None && item.kind != PageItem::Kind::Maze)
            page.items.push_back(item);
    }
    page.fillIn(PageItem::Role::Title, puzzle.title);
    return withPage(sized, std::move(page));
}

} // namespace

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
    themed.explainsRules = base.explainsRules;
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

int PageTheme::turnOf(const Look &shown) const
{
    const auto pair = std::ranges::find_if(pairs, [&shown](const Pair &each) {
        return each.start == shown.startPicture && each.goal == shown.goalPicture;
    });
    return pair == pairs.end() || shown.markers != Look::Markers::Pictures
               ? -1
               : int(pair - pairs.begin());
}

void PageTheme::updateInstruction(Page &page, const Look &shown) const
{
    const QString line = page.textOf(PageItem::Role::Instruction).value_or(QString());
    const int turn = turnOf(shown);
    if (line.isEmpty() || std::ranges::count(pairs, line, &Pair::instruction) > 0)
        page.fillIn(PageItem::Role::Instruction, turn < 0 ? QString() : pairs[turn].instruction);
}

Page PageTheme::pageFor(int turn, const Look &shown) const
{
    Page page = pages[turn % pages.size()];
    for (PageItem &item : page.items) {
        if (item.role == PageItem::Role::None && item.kind != PageItem::Kind::Maze)
            item.role = PageItem::Role::Scenery;
    }
    updateInstruction(page, shown);
    return page;
}

Puzzle PageTheme::appliedTo(Puzzle puzzle, QSizeF size, int turn) const
{
    puzzle = withLook(puzzle, lookFor(puzzle.look, turn));
    Page page{size};
    page.items = pageFor(turn, puzzle.look)
                     .itemsIn(page.bounds().grown(-std::min(size.width(), size.height()) / 20));
    // Only a book knows the levels of its mazes.
    std::erase_if(page.items,
                  [](const PageItem &item) { return item.kind == PageItem::Kind::Stars; });
    return movedOnto(puzzle, std::move(page));
}

Puzzle withoutTheme(const Puzzle &puzzle, QSizeF size)
{
    const Puzzle plain = withLook(
        puzzle, PageTheme{.look = {.markers = Look::Markers::Arrows}}.lookFor(puzzle.look, 0));
    return movedOnto(plain, pageOf({.maze = plain.maze, .look = plain.look}, size));
}

} // namespace mazewright
