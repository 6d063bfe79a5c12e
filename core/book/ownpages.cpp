#include "book/ownpages.h"

#include "book/pagination.h"
#include "drawing/storedpicture.h"
#include "qtbase/qtext.h"

namespace mazewright {

namespace {

/// Lays texts and lines down a page, by shares of its height inside the margins.
class OwnPageMaker
{
public:
    OwnPageMaker(const BookLayout &layout, const PageTheme *theme, int turn)
        : m_theme(theme)
        , m_page{layout.page}
    {
        // It may end up on either side of the spine.
        const double side = layout.mirroredMargins ? std::max(layout.margin, 19.0) : layout.margin;
        m_area = {side, layout.margin, layout.page.width() - side,
                  layout.page.height() - layout.margin};
        if (theme)
            m_page.items = theme->pages[turn % theme->pages.size()].itemsIn(m_area);
        else
            m_page.items = {{.box = m_area.grown(-1), .lineWidth = 0.8, .radius = 4}};
        std::erase_if(m_page.items, [](const PageItem &item) {
            return item.kind != PageItem::Kind::Frame && item.kind != PageItem::Kind::Picture;
        });
    }

    OwnPageMaker &title(const QString &words, double top, double bottom, bool isListed = true)
    {
        text(words, top, bottom, 40);
        m_page.items.back().isBold = true;
        m_page.items.back().role = isListed ? PageItem::Role::Title : PageItem::Role::None;
        return *this;
    }

    OwnPageMaker &text(const QString &words, double top, double bottom, double points = 20)
    {
        m_page.items.push_back({.kind = PageItem::Kind::Text,
                                .box = band(top, bottom),
                                .text = words,
                                .points = std::round(points * m_area.width() / 180)});
        return *this;
    }

    OwnPageMaker &line(double height)
    {
        m_page.items.push_back({.box = band(height, height), .lineWidth = 0.5});
        return *this;
    }

    /// The theme's characters in a row, or else a maze.
    OwnPageMaker &ornament(double top, double bottom, int count)
    {
        const Rect row = band(top, bottom);
        count = m_theme ? std::min(count, int(m_theme->pairs.size())) : 0;
        if (count == 0)
            m_page.items.push_back({.kind = PageItem::Kind::Maze, .box = row});
        for (int index = 0; index < count; ++index) {
            const double width = row.width() / count;
            m_page.items.push_back({.kind = PageItem::Kind::Picture,
                                    .box = Rect{row.left + index * width, row.top,
                                                row.left + (index + 1) * width, row.bottom}
                                               .grown(-0.04 * std::min(width, row.height())),
                                    .picture = m_theme->pairs[index].start});
        }
        return *this;
    }

    Page page() const { return m_page; }

private:
    Rect band(double top, double bottom) const
    {
        return {m_area.left + 0.1 * m_area.width(), m_area.top + top * m_area.height(),
                m_area.right - 0.1 * m_area.width(), m_area.top + bottom * m_area.height()};
    }

    const PageTheme *m_theme;
    Page m_page;
    Rect m_area;
};

Page instructionsPage(const BookLayout &layout, const PageTheme *theme)
{
    const Text steps =
        Text::tr("Find the way in and the way out.\n\nFollow the path with your finger first, and "
                 "then with a pencil.\n\nNever cross a line. At a dead end, go back and try "
                 "another way.\n\nThe solutions are at the back.");
    return OwnPageMaker(layout, theme, 1)
        .title(toQString(Text::tr("How to Play")), 0.1, 0.2)
        .text(toQString(steps), 0.22, 0.62)
        .ornament(0.64, 0.8, 4)
        .page();
}

Page belongsToPage(const BookLayout &layout, const PageTheme *theme)
{
    return OwnPageMaker(layout, theme, 0)
        .title(toQString(Text::tr("This book belongs to")), 0.14, 0.32, false)
        .line(0.45)
        .ornament(0.52, 0.8, 1)
        .page();
}

Page openerPage(const BookLayout &layout, const PageTheme *theme)
{
    return OwnPageMaker(layout, theme, 2)
        .title(theme ? theme->name : toQString(Text::tr("New Part")), 0.16, 0.34)
        .ornament(0.38, 0.76, 2)
        .page();
}

Page certificatePage(const BookLayout &layout, const PageTheme *theme)
{
    return OwnPageMaker(layout, theme, 2)
        .title(toQString(Text::tr("Well done!")), 0.1, 0.22)
        .line(0.36)
        .text(toQString(Text::tr("has found the way through every maze in this book.")), 0.38, 0.5)
        .ornament(0.52, 0.69, 4)
        .line(0.77)
        .text(toQString(Text::tr("Date")), 0.775, 0.81, 13)
        .page();
}

} // namespace

const std::vector<OwnPageKind> &ownPageKinds()
{
    static const std::vector<OwnPageKind> table{
        {"instructions", Text::tr("Instructions"), instructionsPage},
        {"belongs-to", Text::tr("This book belongs to"), belongsToPage},
        {"opener", Text::tr("Section opener"), openerPage},
        {"certificate", Text::tr("Certificate"), certificatePage},
        {"blank", Text::tr("Blank page"),
         [](const BookLayout &layout, const PageTheme *) { return Page{layout.page}; }},
    };
    return table;
}

Page fullPagePicture(const BookLayout &layout, const QByteArray &picture)
{
    Page page{layout.page};
    const QSizeF size = pictureSize(picture).scaled(
        layout.page.grownBy({Bleed, Bleed, Bleed, Bleed}), Qt::KeepAspectRatioByExpanding);
    const Point half{size.width() / 2, size.height() / 2};
    page.items = {
        {.kind = PageItem::Kind::Picture,
         .box =
             Rect::around(page.bounds().centre() - half).including(page.bounds().centre() + half),
         .picture = picture}};
    return page;
}

int insertOwnPage(Book &book, int number, Page page)
{
    const Pagination pagination(book);
    while (number <= pagination.pageCount()
           && pagination.page(number).kind == PagePlan::Kind::Blank)
        ++number;
    int index = 0;
    while (index < std::ssize(book.ownPages) && pagination.pageOfOwn(index) < number)
        ++index;

    int place = OwnPage::AtBack;
    if (number <= pagination.pageCount()) {
        const PagePlan &plan = pagination.page(number);
        if (plan.kind == PagePlan::Kind::Own)
            place = book.ownPages[plan.first].place;
        else if (plan.kind == PagePlan::Kind::Solutions)
            place = OwnPage::AtBack - 1;
        else
            place =
                number == 1 && plan.kind != PagePlan::Kind::Puzzles ? OwnPage::AtFront : plan.first;
    }
    book.ownPages.insert(book.ownPages.begin() + index, {place, std::move(page)});
    [[maybe_unused]] const Pagination withinLimit(book);
    return index;
}

int moveOwnPage(Book &book, int index, int number)
{
    Page page = std::move(book.ownPages[index].page);
    book.ownPages.erase(book.ownPages.begin() + index);
    return insertOwnPage(book, std::max(1, number), std::move(page));
}

} // namespace mazewright
