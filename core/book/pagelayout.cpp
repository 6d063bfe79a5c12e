#include "book/pagelayout.h"

#include "base/error.h"
#include "book/contents.h"
#include "book/pageframe.h"
#include "drawing/drawmaze.h"
#include "page/puzzlepage.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

/// In millimetres.
constexpr double SmallestMazeSpace = 15;

/// A theme's scenery needs half a page. In less, the maze has only its pictures.
bool hasRoomForScenery(const BookLayout &layout)
{
    return layout.puzzlesPerPage <= 2;
}

class PageComposer
{
public:
    PageComposer(const Book &book, const Pagination &pagination, int number)
        : m_book(book)
        , m_layout(book.layout)
        , m_pagination(pagination)
        , m_number(number)
        , m_area(pagination.contentArea(book.layout, number))
        , m_page{{book.layout.page}}
    {}

    PageLayout compose() &&
    {
        const PagePlan &plan = m_pagination.page(m_number);
        if (plan.kind == PagePlan::Kind::Title)
            addTitlePage();
        else if (plan.kind == PagePlan::Kind::Copyright)
            addCopyrightPage();
        else if (plan.kind == PagePlan::Kind::Contents)
            addContents();
        else if (plan.kind == PagePlan::Kind::Own)
            m_page.page =
                filledIn(m_book.ownPages[plan.first].page.resized(m_layout.page), m_layout);
        else if (plan.kind != PagePlan::Kind::Blank)
            addMazePage(plan);
        for (PageItem &item : m_page.page.items) {
            if (item.font.isEmpty())
                item.font = m_layout.font;
        }
        return std::move(m_page);
    }

    Page withoutFooter() &&
    {
        m_hasFooter = false;
        return std::move(*this).compose().page;
    }

private:
    using Role = PageItem::Role;

    static PageItem style(double points, double alignment, bool isBold = false,
                          Role role = Role::None)
    {
        return {.kind = PageItem::Kind::Text,
                .role = role,
                .points = points,
                .isBold = isBold,
                .alignment = alignment};
    }

    void add(PageItem item) { m_page.page.items.push_back(std::move(item)); }

    void addText(const QString &text, const Rect &box, PageItem item)
    {
        item.text = text;
        item.box = box;
        add(std::move(item));
    }

    double leastLine() const { return m_layout.leastLinePoints * MillimetresPerPoint; }

    /// The full width of the page, between two shares of its height.
    Rect band(double from, double to) const
    {
        return {m_area.left, m_area.top + from * m_area.height(), m_area.right,
                m_area.top + to * m_area.height()};
    }

    void addTitlePage()
    {
        addText(m_layout.title, band(0.08, 0.32), style(m_area.width() / 4.2, 0.5, true));
        const Rect middle = band(0.37, 0.77);
        add({.kind = PageItem::Kind::Maze,
             .box = Rect::around(middle.centre())
                        .grown(std::min(0.6 * middle.width(), middle.height()) / 2),
             .number = PageLayout::Ornament});
        addText(m_layout.author, band(0.82, 0.94), style(20, 0.5));
    }

    void addCopyrightPage()
    {
        const Text standard =
            m_layout.author.trimmed().isEmpty()
                ? Text::tr("All rights reserved.")
                : Text::tr("Copyright © %1. All rights reserved.").arg(verbatim(m_layout.author));
        addText(m_layout.title, band(0.66, 0.74), style(12, 0.5, true));
        addText(m_layout.copyright.trimmed().isEmpty() ? toQString(standard) : m_layout.copyright,
                band(0.74, 1), style(10, 0.5));
    }

    void addContents()
    {
        addText(toQString(Text::tr("Contents")), band(0.04, 0.14), style(26, 0.5, true));
        const std::vector<ContentsLine> lines = contentsOf(m_book, m_pagination);
        const Rect list = band(0.18, 0.96).grown(-0.02 * m_area.width());
        const double height =
            std::min(12.0, list.height() / double(std::max<std::size_t>(1, lines.size())));
        double top = list.top;
        for (const auto &[heading, page] : lines) {
            addText(heading, {list.left, top, list.right - 18, top + height}, style(15, 0));
            addText(QString::number(page), {list.right - 16, top, list.right, top + height},
                    style(15, 1));
            top += height;
            add({.box = {list.left, top, list.right, top},
                 .colour = QColor(0xb0, 0xb0, 0xb0),
                 .lineWidth = leastLine()});
        }
    }

    void addFooter(const Rect &box)
    {
        if (!m_hasFooter)
            return;
        double numberAt = m_layout.footer.isEmpty() ? 0.5 : 1;
        if (m_layout.mirroredMargins)
            numberAt = m_number % 2;
        if (m_layout.pageNumbers)
            addText(QString::number(m_number), box, style(10, numberAt));
        addText(m_layout.footer, {box.left + 14, box.top, box.right - 14, box.bottom},
                style(9, 0.5));
    }

    void addMazePage(const PagePlan &plan)
    {
        const bool isSolutions = plan.kind == PagePlan::Kind::Solutions;
        const PageFrame frame = frameOf(m_layout, m_area, isSolutions);
        const Puzzle &first = m_book.entries[plan.first].puzzle;
        if (!isSolutions && first.page && m_layout.puzzlesPerPage == 1) {
            Page page = pageOf(onPaper(first, m_layout.page));
            if (const PageTheme *theme = m_book.themeOf(m_book.entries[plan.first]))
                theme->updateInstruction(page, first.look);
            page.fillIn(Role::Title, m_layout.captions ? captionOf(plan.first) : first.title);
            addLaidOut(plan.first, page.items, m_area);
            addFooter(frame.footer);
            return;
        }
        if (frame.nameLine)
            addNameLine(*frame.nameLine);
        if (frame.heading)
            addText(isSolutions ? toQString(Text::tr("Solutions")) : m_layout.title, *frame.heading,
                    style(isSolutions ? 16 : 24, 0.5, true));
        for (int entry = plan.first; entry < plan.end; ++entry) {
            const Rect &slot = frame.places[entry - plan.first];
            const PageTheme *theme = m_book.themeOf(m_book.entries[entry]);
            if (isSolutions)
                addSolution(entry, frame, plan);
            else if (theme && hasRoomForScenery(m_layout))
                addThemed(entry, *theme, slot);
            else
                addPuzzle(entry, frame, slot);
        }
        addFooter(frame.footer);
    }

    void addNameLine(const Rect &box)
    {
        const double baseline = box.centre().y + 1.5;
        const auto addField = [&](const Text &label, double from, double to) {
            const Rect field{box.left + from * box.width(), box.top, box.left + to * box.width(),
                             box.bottom};
            const PageItem labelStyle = style(11, 0);
            const double labelWidth =
                std::min(textWidth(toQString(label),
                                   {m_layout.font, labelStyle.points * MillimetresPerPoint})
                             + 2,
                         field.width() / 2);
            addText(toQString(label),
                    {field.left, field.top, field.left + labelWidth, field.bottom}, labelStyle);
            add({.box = {field.left + labelWidth, baseline, field.right - 0.2, baseline},
                 .lineWidth = leastLine()});
        };
        addField(m_layout.nameLabel.isEmpty() ? Text::tr("Name") : verbatim(m_layout.nameLabel), 0,
                 0.62);
        addField(m_layout.dateLabel.isEmpty() ? Text::tr("Date") : verbatim(m_layout.dateLabel),
                 0.66, 1);
    }

    Figure figureOf(int index, const Look &look) const
    {
        return {m_book.entries[index].puzzle.maze, look};
    }

    void addMaze(int index, bool isSolution, const Rect &space, const Rect &slot)
    {
        const MazePlace place =
            MazePlace::within(space, figureOf(index, printedLook(m_book, index, isSolution)));
        add({.kind = PageItem::Kind::Maze, .box = space, .number = int(m_page.mazes.size())});
        m_page.mazes.push_back({index, isSolution, slot, place.origin, place.cellSize});
    }

    /// Walls may be drawn thicker than the look says, and must stay inside even so.
    Rect spaceIn(const PageFrame &frame, const Rect &slot) const
    {
        return frame.mazeSpace(slot).grown(-leastLine());
    }

    QString captionOf(int index) const
    {
        const Text name = Text::tr("Maze %1").arg(index + 1);
        const QString title = m_book.entries[index].puzzle.title.simplified();
        if (!m_layout.captions)
            return {};
        return toQString(title.isEmpty() ? name
                                         : Text::tr("%1: %2").arg(name).arg(verbatim(title)));
    }

    void addSolution(int index, const PageFrame &frame, const PagePlan &plan)
    {
        const Rect &slot = frame.places[index - plan.first];
        const Rect space = spaceIn(frame, slot);
        addMaze(index, true, space, slot);
        // Round or wide mazes leave room above them. A row's captions move down together.
        double spare = space.height();
        for (int other = plan.first; other < plan.end; ++other) {
            const Rect bounds = printBounds(figureOf(other, printedLook(m_book, other, true)));
            if (frame.places[other - plan.first].top == slot.top)
                spare = std::min(
                    spare,
                    std::max(0.0, space.height() - bounds.height() * space.width() / bounds.width())
                        / 2);
        }
        const Text name = Text::tr("Maze %1").arg(index + 1);
        addText(toQString(Text::tr("%1, page %2").arg(name).arg(m_pagination.pageOfPuzzle(index))),
                {slot.left, slot.top + spare, slot.right, slot.top + spare + frame.captionBand - 1},
                style(10, 0.5));
    }

    void addPuzzle(int index, const PageFrame &frame, const Rect &slot)
    {
        addMaze(index, false, spaceIn(frame, slot), slot);
        Rect caption{slot.left, slot.top, slot.right, slot.top + frame.captionBand - 1};
        if (const int level = m_book.entries[index].level; m_layout.levelMarks && level > 0) {
            const double star = std::min(0.48 * caption.height(), caption.width() / 15);
            // Stars at the very edge would be read as the next maze's.
            const double right =
                slot.right - (slot.width() < m_area.width() - 1 ? slot.width() / 8 : 0);
            caption.right = right - 5.5 * star - 2;
            add({.kind = PageItem::Kind::Stars,
                 .box = {caption.right + 2, caption.centre().y - star / 2, right,
                         caption.centre().y + star / 2},
                 .lineWidth = leastLine(),
                 .number = level});
        }
        if (m_layout.captions)
            addText(captionOf(index), caption,
                    style(frame.captionBand > 10 ? 20 : 12, 0, true, Role::Title));
    }

    void addThemed(int index, const PageTheme &theme, const Rect &slot)
    {
        Page page = theme.pageFor(index, m_book.entries[index].puzzle.look);
        page.fillIn(Role::Title, captionOf(index));
        addLaidOut(index, page.itemsIn(slot), slot);
    }

    void addLaidOut(int index, std::vector<PageItem> items, const Rect &slot)
    {
        const int level = m_layout.levelMarks ? m_book.entries[index].level : 0;
        for (PageItem &item : items) {
            if (item.kind == PageItem::Kind::Stars) {
                item.number = level;
                item.lineWidth = leastLine();
            }
            if (item.kind == PageItem::Kind::Maze)
                addMaze(index, false, item.box, slot);
            else if (item.kind != PageItem::Kind::Stars || level > 0)
                add(std::move(item));
        }
    }

    const Book &m_book;
    const BookLayout &m_layout;
    const Pagination &m_pagination;
    int m_number;
    Rect m_area;
    PageLayout m_page;
    bool m_hasFooter = true;
};

} // namespace

Page filledIn(Page page, const BookLayout &layout)
{
    page.fillIn(PageItem::Role::BookTitle, layout.title);
    page.fillIn(PageItem::Role::Author, layout.author);
    page.fillIn(PageItem::Role::Blurb, layout.blurb);
    for (PageItem &item : page.items) {
        if (item.kind == PageItem::Kind::Maze)
            item.number = PageLayout::Ornament;
        if (item.font.isEmpty())
            item.font = layout.font;
    }
    return page;
}

Look printedLook(const Book &book, int entry, bool isSolution)
{
    Look look = book.entries[entry].puzzle.look;
    if (isSolution || book.layout.hasBlackMazes()) {
        look.wallColour = isSolution ? QColor(0xa0, 0xa0, 0xa0) : Qt::black;
        look.floorColour = Qt::white;
        look.solutionColour = Qt::black;
    }
    if (isSolution) {
        look.photo = {};
        look.paths = Look::Paths::Plain;
        look.showsWords = false;
        look.explainsRules = false;
    }
    return look;
}

PageLayout layOutPage(const Book &book, const Pagination &pagination, int number)
{
    return PageComposer(book, pagination, number).compose();
}

Page usualPageOf(const Book &book, int entry)
{
    const Pagination pagination(book);
    return PageComposer(book, pagination, pagination.pageOfPuzzle(entry)).withoutFooter();
}

double puzzleAspect(const BookLayout &layout, const Pagination &pagination, const PageTheme *theme)
{
    const auto spaceFor = [&](bool isSolutions) {
        const PageFrame frame = frameOf(layout, pagination.contentArea(layout, 1), isSolutions);
        const Rect space = frame.mazeSpace(frame.places.front());
        if (std::min(space.width(), space.height()) < SmallestMazeSpace) {
            throw Error(isSolutions
                            ? Text::tr("the page leaves no room for the solutions; put fewer on a "
                                       "page, or use a larger page or smaller margins")
                            : Text::tr("the page leaves no room for the puzzles; put fewer on a "
                                       "page, or use a larger page or smaller margins"));
        }
        return space;
    };
    Rect space = spaceFor(false);
    if (theme && hasRoomForScenery(layout)) {
        const Rect slot = frameOf(layout, pagination.contentArea(layout, 1), false).places.front();
        space = theme->pages.front()
                    .resized({slot.width(), slot.height()})
                    .find(PageItem::Kind::Maze)
                    ->box;
    }
    if (layout.solutionsPerPage > 0)
        spaceFor(true);
    return space.width() / space.height();
}

} // namespace mazewright
