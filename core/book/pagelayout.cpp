#include "book/pagelayout.h"

#include "base/error.h"
#include "drawing/drawmaze.h"
#include "qtbase/qtext.h"

namespace mazewright {
namespace {

// In millimetres.
constexpr double FooterBand = 8;
constexpr double NameBand = 14;
constexpr double SlotGap = 7;
constexpr double SmallestMazeSpace = 15;

/// The bands of a page of puzzles or solutions, from the top down.
struct PageFrame
{
    std::optional<Rect> nameLine;
    std::optional<Rect> heading;
    std::vector<Rect> places;
    /// At the top of each slot.
    double captionBand = 0;
    Rect footer;

    Rect mazeSpace(const Rect &slot) const
    {
        return {slot.left, slot.top + captionBand, slot.right, slot.bottom};
    }
};

/// The division into equal places that leaves the largest square in each.
std::vector<Rect> divide(const Rect &area, int count, double captionBand)
{
    const auto slotSize = [&](int columns) {
        const int rows = count / columns;
        return Point{(area.width() + SlotGap) / columns - SlotGap,
                     (area.height() + SlotGap) / rows - SlotGap};
    };
    const auto room = [&](int columns) {
        return std::min(slotSize(columns).x, slotSize(columns).y - captionBand);
    };
    int columns = 1;
    for (int candidate = 2; candidate <= count; ++candidate) {
        if (count % candidate == 0 && room(candidate) > room(columns))
            columns = candidate;
    }
    const Point size = slotSize(columns);
    std::vector<Rect> places;
    for (int index = 0; index < count; ++index) {
        const int row = index / columns;
        const Point corner =
            area.topLeft() + Point{index % columns * (size.x + SlotGap), row * (size.y + SlotGap)};
        places.push_back({corner.x, corner.y, corner.x + size.x, corner.y + size.y});
    }
    return places;
}

PageFrame frameOf(const BookLayout &layout, Rect area, bool isSolutions)
{
    const auto takeTop = [&area](double height) {
        area.top += height;
        return Rect{area.left, area.top - height, area.right, area.top - 2};
    };
    PageFrame frame;
    if (layout.nameLines && !isSolutions)
        frame.nameLine = takeTop(NameBand);
    if (isSolutions)
        frame.heading = takeTop(12);
    else if (layout.titleOnEveryPage && !layout.title.trimmed().isEmpty())
        frame.heading = takeTop(18);
    frame.footer = {area.left, area.bottom - FooterBand + 3, area.right, area.bottom};
    area.bottom -= layout.pageNumbers ? FooterBand : 0;

    const int count = isSolutions ? layout.solutionsPerPage : layout.puzzlesPerPage;
    if (isSolutions || layout.captions || layout.levelMarks)
        frame.captionBand = count == 1 && !isSolutions && !frame.heading ? 13 : 7.5;
    frame.places = divide(area, count, frame.captionBand);
    return frame;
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
    {}

    PageLayout compose() &&
    {
        const PagePlan &plan = m_pagination.page(m_number);
        if (plan.kind == PagePlan::Kind::Title)
            addTitlePage();
        else if (plan.kind == PagePlan::Kind::Copyright)
            addCopyrightPage();
        else if (plan.kind != PagePlan::Kind::Blank)
            addMazePage(plan);
        return std::move(m_page);
    }

private:
    TextStyle style(double points, double alignment, bool isBold = false) const
    {
        return {m_layout.font, points * MillimetresPerPoint, isBold, alignment};
    }

    void addText(const QString &text, const Rect &box, const TextStyle &style)
    {
        std::ranges::move(typeset(text, box, style), std::back_inserter(m_page.texts));
    }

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
        m_page.emblem = Rect::around(middle.centre())
                            .grown(std::min(0.6 * middle.width(), middle.height()) / 2);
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

    void addMazePage(const PagePlan &plan)
    {
        const bool isSolutions = plan.kind == PagePlan::Kind::Solutions;
        const PageFrame frame = frameOf(m_layout, m_area, isSolutions);
        if (frame.nameLine)
            addNameLine(*frame.nameLine);
        if (frame.heading)
            addText(isSolutions ? toQString(Text::tr("Solutions")) : m_layout.title, *frame.heading,
                    style(isSolutions ? 16 : 24, 0.5, true));
        for (int entry = plan.first; entry < plan.end; ++entry)
            addMaze(entry, isSolutions, frame, frame.places[entry - plan.first]);
        if (m_layout.pageNumbers) {
            const double outside = m_number % 2;
            addText(QString::number(m_number), frame.footer,
                    style(10, m_layout.mirroredMargins ? outside : 0.5));
        }
    }

    void addNameLine(const Rect &box)
    {
        const double baseline = box.centre().y + 1.5;
        const auto addField = [&](const Text &label, double from, double to) {
            const Rect field{box.left + from * box.width(), box.top, box.left + to * box.width(),
                             box.bottom};
            const TextStyle labelStyle = style(11, 0);
            const double labelWidth =
                std::min(textWidth(toQString(label), labelStyle) + 2, field.width() / 2);
            addText(toQString(label),
                    {field.left, field.top, field.left + labelWidth, field.bottom}, labelStyle);
            m_page.rules.push_back(
                {{field.left + labelWidth, baseline}, {field.right - 0.2, baseline}});
        };
        addField(m_layout.nameLabel.isEmpty() ? Text::tr("Name") : verbatim(m_layout.nameLabel), 0,
                 0.62);
        addField(m_layout.dateLabel.isEmpty() ? Text::tr("Date") : verbatim(m_layout.dateLabel),
                 0.66, 1);
    }

    void addMaze(int index, bool isSolution, const PageFrame &frame, const Rect &slot)
    {
        const Entry &entry = m_book.entries[index];
        // Walls may be drawn thicker than the look says, and must stay inside even so.
        const Rect space =
            frame.mazeSpace(slot).grown(-m_layout.leastLinePoints * MillimetresPerPoint);
        const Rect bounds = printBounds({entry.puzzle.maze, entry.puzzle.look});
        const double cellSize =
            std::min(space.width() / bounds.width(), space.height() / bounds.height());
        m_page.mazes.push_back(
            {index, isSolution, slot, space.centre() - bounds.centre() * cellSize, cellSize});

        Rect caption{slot.left, slot.top, slot.right, slot.top + frame.captionBand - 1};
        const Text name = Text::tr("Maze %1").arg(index + 1);
        if (isSolution) {
            // A round or wide maze leaves room above it, and its caption must not float away.
            const double spare = (space.height() - bounds.height() * cellSize) / 2;
            caption.top += spare;
            caption.bottom += spare;
            addText(
                toQString(Text::tr("%1, page %2").arg(name).arg(m_pagination.pageOfPuzzle(index))),
                caption, style(10, 0.5));
            return;
        }
        if (m_layout.levelMarks && entry.level > 0) {
            const double star = std::min(0.48 * caption.height(), caption.width() / 15);
            // Stars at the very edge would be read as the next maze's.
            const double right =
                slot.right - (slot.width() < m_area.width() - 1 ? slot.width() / 8 : 0);
            caption.right = right - 5.5 * star - 2;
            m_page.levelMarks.push_back({{caption.right + 2, caption.centre().y - star / 2, right,
                                          caption.centre().y + star / 2},
                                         entry.level});
        }
        const QString title = entry.puzzle.title.simplified();
        if (m_layout.captions) {
            addText(toQString(title.isEmpty() ? name
                                              : Text::tr("%1: %2").arg(name).arg(verbatim(title))),
                    caption, style(frame.captionBand > 10 ? 20 : 12, 0, true));
        }
    }

    const Book &m_book;
    const BookLayout &m_layout;
    const Pagination &m_pagination;
    int m_number;
    Rect m_area;
    PageLayout m_page;
};

} // namespace

PageLayout layOutPage(const Book &book, const Pagination &pagination, int number)
{
    return PageComposer(book, pagination, number).compose();
}

double puzzleAspect(const BookLayout &layout, const Pagination &pagination)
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
    const Rect space = spaceFor(false);
    if (layout.solutionsPerPage > 0)
        spaceFor(true);
    return space.width() / space.height();
}

} // namespace mazewright
