#include "book/cover.h"

#include "book/pagelayout.h"
#include "page/pagechecks.h"

namespace mazewright {

namespace {

using Kind = PageItem::Kind;
using Role = PageItem::Role;

/// The part of a box between shares of its width and height.
Rect partOf(const Rect &box, double left, double top, double right, double bottom)
{
    return {box.left + left * box.width(), box.top + top * box.height(),
            box.left + right * box.width(), box.top + bottom * box.height()};
}

/// The widest picture of one of the theme's pages, or the narrowest.
QByteArray pictureOfTheme(const PageTheme &theme, std::size_t turn, bool isWidest)
{
    std::vector<PageItem> pictures = theme.pages[turn % theme.pages.size()].items;
    std::erase_if(pictures, [](const PageItem &item) { return item.kind != Kind::Picture; });
    std::ranges::stable_sort(pictures, {}, [](const PageItem &item) { return item.box.width(); });
    if (pictures.empty())
        return {};
    return (isWidest ? pictures.back() : pictures.front()).picture;
}

void addThemeArt(Page &page, const CoverParts &parts, const PageTheme &theme)
{
    const auto add = [&page](const QByteArray &picture, const Rect &box, double angle = 0) {
        if (!picture.isEmpty())
            page.items.push_back(
                {.kind = Kind::Picture, .box = box, .angle = angle, .picture = picture});
    };
    add(pictureOfTheme(theme, 0, true), partOf(parts.front, 0.04, 0.745, 0.96, 0.905));
    add(pictureOfTheme(theme, 1, true), partOf(parts.back, 0.06, 0.62, 0.94, 0.78));
    add(pictureOfTheme(theme, 0, false), partOf(parts.front, 0.04, 0.25, 0.19, 0.37), -10);
    add(pictureOfTheme(theme, 1, false), partOf(parts.front, 0.81, 0.25, 0.96, 0.37), 10);
    for (std::size_t index = 0; index < std::min<std::size_t>(4, theme.pairs.size()); ++index) {
        const double left = 0.09 + 0.21 * double(index);
        add(theme.pairs[index].start, partOf(parts.back, left, 0.07, left + 0.19, 0.22));
    }
}

Page usualCover(const Book &book, const CoverParts &parts)
{
    const PageTheme *theme = book.mainTheme();
    const QColor ground = theme ? theme->coverColour : QColor(0x1d, 0x35, 0x57);
    const QColor ink = qGray(ground.rgb()) > 150 ? QColor(0x2b, 0x24, 0x40) : Qt::white;
    const double unit = parts.front.width() / 216;
    const auto text = [&](Role role, const Rect &box, double points) {
        return PageItem{.kind = Kind::Text,
                        .box = box,
                        .colour = ink,
                        .role = role,
                        .points = std::round(points * unit),
                        .isBold = role != Role::Blurb};
    };
    const Rect stage = partOf(parts.front, 0.12, 0.27, 0.88, theme ? 0.74 : 0.86);
    const Rect disc =
        Rect::around(stage.centre()).grown(std::min(stage.width(), stage.height()) / 2);

    Page page{parts.size};
    page.items = {{.box = page.bounds(), .fill = ground},
                  {.box = disc, .fill = Qt::white, .radius = theme ? 12 * unit : disc.width() / 2},
                  {.kind = Kind::Maze, .box = disc.grown(-5 * unit)}};
    if (theme)
        addThemeArt(page, parts, *theme);
    page.items.push_back(text(Role::BookTitle, partOf(parts.front, 0.07, 0.05, 0.93, 0.245), 62));
    page.items.push_back(text(Role::Author, partOf(parts.front, 0.1, 0.91, 0.9, 0.96), 24));
    page.items.push_back(text(Role::Blurb, partOf(parts.back, 0.12, 0.26, 0.88, 0.58), 20));
    if (parts.pages >= CoverParts::FewestPagesForSpineText) {
        const Point half{0.35 * parts.spine.height(),
                         parts.spine.width() / 2 - CoverParts::FoldMargin};
        PageItem title = text(
            Role::BookTitle,
            Rect::around(parts.spine.centre() - half).including(parts.spine.centre() + half), 24);
        title.angle = 90;
        // Any smaller would be unreadable.
        if (half.y > 1.65)
            page.items.push_back(title);
    }
    return page;
}

/// The spine has grown or shrunk. What is on the back stays, and what is on the front goes along.
Page withSpine(Page page, const CoverParts &parts)
{
    const double growth = parts.size.width() - page.size.width();
    const double oldFold = parts.spine.right - growth;
    if (page.size.height() != parts.size.height() || oldFold < parts.spine.left
        || std::abs(growth) > 60)
        return page.resized(parts.size);
    page.size = parts.size;
    for (PageItem &item : page.items) {
        const Rect bounds = item.bounds();
        const bool wrapsAround = bounds.left < parts.spine.left - 10 && bounds.right > oldFold + 10;
        double shift = bounds.centre().x > oldFold ? growth : 0;
        if (bounds.centre().x >= parts.spine.left && bounds.centre().x <= oldFold)
            shift = growth / 2;
        // A text along the spine is turned, so its height has to follow.
        if (shift == growth / 2 && std::abs(item.angle) == 90 && item.box.height() + growth > 1) {
            item.box.top -= growth / 2;
            item.box.bottom += growth / 2;
        }
        item.box.left += wrapsAround ? 0 : shift;
        item.box.right += wrapsAround ? growth : shift;
    }
    return page;
}

} // namespace

CoverParts::CoverParts(const Book &book)
    : pages(Pagination(book).pageCount())
{
    const QSizeF trim = book.layout.page;
    const PrintRules::Cover whole = book.layout.rules.coverFor(trim, pages, book.layout.paper);
    size = whole.size;
    back = {Bleed, Bleed, Bleed + trim.width(), Bleed + trim.height()};
    spine = {back.right, back.top, back.right + whole.spine, back.bottom};
    front = {spine.right, back.top, spine.right + trim.width(), back.bottom};
    const Point corner = back.grown(-TrimMargin).bottomRight();
    barcode = Rect::around(corner).including(corner - Point{2, 1.2} * MillimetresPerInch);
}

Page coverOf(const Book &book)
{
    const CoverParts parts(book);
    Page page = book.cover ? withSpine(*book.cover, parts) : usualCover(book, parts);
    page.fillIn(Role::BookTitle, book.layout.title);
    page.fillIn(Role::Author, book.layout.author);
    page.fillIn(Role::Blurb, book.layout.blurb);
    return page;
}

void setCover(Book &book, Page cover)
{
    for (const auto &[role, text] : {std::pair(Role::BookTitle, &book.layout.title),
                                     {Role::Author, &book.layout.author},
                                     {Role::Blurb, &book.layout.blurb}}) {
        // The title may be on the spine too, and it is the changed one that counts.
        const auto changed =
            std::ranges::find_if(cover.items, [role = role, text = text](const PageItem &item) {
                return item.role == role && item.text != *text;
            });
        if (changed != cover.items.end())
            *text = changed->text;
    }
    book.cover = std::move(cover);
}

std::vector<Text> faultsOfCover(const Book &book)
{
    const CoverParts parts(book);
    const Page page = filledIn(coverOf(book), book.layout);
    std::vector<Text> faults =
        faultsOfItems(page, {book.layout.rules.smallestTypePoints, 300,
                             parts.back.including(parts.front).grown(-CoverParts::TrimMargin)});
    for (const PageItem &item : page.items) {
        const Rect bounds = item.bounds();
        const bool isText = item.kind == Kind::Text && !item.text.trimmed().isEmpty();
        if ((isText || item.kind == Kind::Maze) && bounds.intersects(parts.barcode))
            faults.push_back(Text::tr("the barcode will cover a text or the maze; move that"));
        if (!isText || !bounds.intersects(parts.spine.grown(CoverParts::FoldMargin - 0.01)))
            continue;
        if (parts.pages < CoverParts::FewestPagesForSpineText)
            faults.push_back(Text::tr("a book of under 79 pages can have no text on its spine"));
        else if (const Rect safe = parts.spine.grown(0.01 - CoverParts::FoldMargin);
                 safe.including(bounds) != safe)
            faults.push_back(
                Text::tr("a text is too near a fold; move it, or make its box smaller"));
    }
    return faults;
}

} // namespace mazewright
