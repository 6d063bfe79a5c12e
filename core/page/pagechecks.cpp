#include "page/pagechecks.h"

#include "base/options.h"
#include "drawing/drawmaze.h"
#include "drawing/drawrules.h"
#include "drawing/entrance.h"
#include "drawing/storedpicture.h"
#include "grid/fittedgeometry.h"
#include "grid/picking.h"
#include "print/pagesize.h"
#include "qtbase/qgeometry.h"
#include "qtbase/qtext.h"

#include <QGuiApplication>

namespace mazewright {

namespace {

Text nameOf(const PageItem &item)
{
    if (item.kind == PageItem::Kind::Text)
        return Text::tr("the text \"%1\"").arg(verbatim(item.text.simplified().left(30)));
    if (item.kind == PageItem::Kind::Maze)
        return Text::tr("the maze");
    return item.kind == PageItem::Kind::Picture ? Text::tr("a picture") : Text::tr("a frame");
}

Rect boxOf(const TextLine &line)
{
    const double width = textWidth(line.text, line.style);
    const double left = line.anchor.x - line.style.alignment * width;
    return {left, line.anchor.y - 0.8 * line.style.size, left + width,
            line.anchor.y + 0.2 * line.style.size};
}

Text coarsenessFault(const QByteArray &picture, const Rect &box, const PageRules &rules)
{
    if (!isBitmap(picture) || !isStoredPicture(picture))
        return {};
    const double dpi = pictureSize(picture).width() * MillimetresPerInch
                       / pictureRect(toQRect(box), picture).width();
    if (dpi >= rules.leastDpi - 0.5)
        return {};
    return Text::tr(
               "a picture prints at %1 dpi, under %2; make it smaller, or use one with more pixels")
        .arg(std::lround(dpi))
        .arg(std::lround(rules.leastDpi));
}

void checkText(const PageItem &item, const PageRules &rules, std::vector<Text> &faults)
{
    const std::vector<TextLine> lines = linesOf(item);
    if (lines.empty())
        return;
    faults.push_back(missingGlyphsFault(item.text, item.font));
    if (const double points = lines.front().style.size / MillimetresPerPoint;
        points < rules.smallestTypePoints - 0.005) {
        const Text fault = points < item.points - 0.005
                               ? Text::tr("\"%1\" had to shrink to %2 pt to fit; shorten it")
                               : Text::tr("\"%1\" is only %2 pt; make it larger");
        faults.push_back(fault.arg(verbatim(lines.front().text.left(30)))
                             .arg(formatNumber(std::round(10 * points) / 10)));
    }
}

/// Points along every line of the maze in the region, which is in the grid's coordinates.
Polyline wallPointsIn(const Figure &figure, const Rect &region)
{
    const Grid &grid = figure.grid();
    std::vector<Segment> lines;
    for (const CellId cell : grid.geometry().cellsIn(region)) {
        for (const Side side : grid.innerSides(cell) | grid.borderSides(cell)) {
            if (const Edge edge = grid.geometry().edge({cell, side});
                !figure.maze.isOpen({cell, side}))
                lines.push_back({edge.from, edge.to});
        }
    }
    if (grid.fitted()) {
        const Fitting &fitting = grid.fitted()->fitting();
        for (const Polygons *rings : {&fitting.artwork.area, &fitting.frame})
            std::ranges::copy(sidesOf(*rings), std::back_inserter(lines));
    }
    Polyline points;
    for (const Segment &line : lines) {
        if (line.bounds().intersects(region))
            std::ranges::copy(pointsAlong(line.from, line.to), std::back_inserter(points));
    }
    return points;
}

/// Tells whether the item has ink at a point of its unturned box.
std::function<bool(Point)> inkOf(const PageItem &item)
{
    if (item.kind == PageItem::Kind::Picture) {
        constexpr int fineness = 200;
        const double scale = fineness / std::max(item.box.width(), item.box.height());
        return [&item, scale,
                image = pictureImage(item.picture, (toQRect(item.box).size() * scale).toSize())](
                   Point point) {
            const QPoint pixel = toQPoint((point - item.box.topLeft()) * scale).toPoint();
            return image.valid(pixel) && qAlpha(image.pixel(pixel)) > 60;
        };
    }
    std::vector<Rect> boxes;
    std::ranges::transform(linesOf(item), std::back_inserter(boxes), boxOf);
    if (item.kind != PageItem::Kind::Text)
        boxes.push_back(item.box.grown(item.lineWidth / 2));
    const bool isHollow = item.kind == PageItem::Kind::Frame && !item.fill.isValid();
    return [&item, boxes, isHollow](Point point) {
        return std::ranges::any_of(boxes, [point](const Rect &box) { return box.contains(point); })
               && !(isHollow && item.box.grown(-item.lineWidth / 2 - 0.3).contains(point));
    };
}

bool coversText(const PageItem &picture, const PageItem &text)
{
    if (picture.kind != PageItem::Kind::Picture || text.kind != PageItem::Kind::Text
        || !picture.bounds().intersects(text.bounds()))
        return false;
    const std::function<bool(Point)> hasInk = inkOf(picture);
    for (const TextLine &line : linesOf(text)) {
        const Rect box = boxOf(line);
        for (int step = 0; step <= 40; ++step) {
            if (hasInk(picture.unturned(
                    text.turned({box.left + box.width() * step / 40, box.centre().y}))))
                return true;
        }
    }
    return false;
}

} // namespace

Text missingGlyphsFault(const QString &text, const QString &font)
{
    // An SVG of a bare maze is written without fonts.
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return {};
    const QString missing = missingGlyphs(text, {font});
    return missing.isEmpty()
               ? Text()
               : Text::tr("no installed font has the characters %1; install one that does")
                     .arg(verbatim(missing));
}

std::vector<Text> faultsOfRules(const Figure &figure, double cellSize, const PageRules &rules)
{
    const std::optional<RuleCaption> caption = captionOf(figure);
    if (!caption)
        return {};
    std::vector<Text> faults;
    const auto check = [&](std::optional<double> size, const Text &fault) {
        if (const double points = size.value_or(0) * cellSize / MillimetresPerPoint;
            size && points < rules.smallestTypePoints - 0.005)
            faults.push_back(fault.arg(formatNumber(std::round(10 * points) / 10)));
    };
    check(smallestTypeOfRules(figure), Text::tr("the texts in the cells fit only at %1 pt; use "
                                                "fewer cells, shorter texts or a larger maze"));
    check(caption->typeSize(),
          Text::tr("the legend under the maze is only %1 pt; make the maze larger"));
    QString words;
    for (const auto &[cell, text] : figure.maze.rules().texts)
        words += toQString(text);
    for (const std::string &footnote : figure.maze.rules().footnotes)
        words += toQString(footnote);
    if (const Text fault = missingGlyphsFault(words); !fault.isEmpty())
        faults.push_back(fault);
    return faults;
}

std::vector<Text> faultsOfItems(const Page &page, const PageRules &rules)
{
    const Rect safe = rules.safeArea.value_or(page.bounds()).grown(0.05);
    const auto isSafe = [&safe](const Rect &box) { return safe.including(box) == safe; };
    std::vector<Text> faults;
    for (const PageItem &item : page.items) {
        checkText(item, rules, faults);
        faults.push_back(coarsenessFault(item.picture, item.box, rules));
        const auto isLineSafe = [&](const TextLine &line) {
            const Rect box = boxOf(line);
            return std::ranges::all_of(
                ringAround(box), [&](Point corner) { return safe.contains(item.turned(corner)); });
        };
        if (std::any_of(&item + 1, page.items.data() + page.items.size(),
                        [&item](const PageItem &above) { return coversText(above, item); }))
            faults.push_back(
                Text::tr("a picture lies over %1; move one of them").arg(nameOf(item)));
        if ((item.kind == PageItem::Kind::Maze && !isSafe(item.box))
            || !std::ranges::all_of(linesOf(item), isLineSafe))
            faults.push_back(Text::tr("%1 is too near the edge, and may be cut off; move it in")
                                 .arg(nameOf(item)));
    }
    std::erase_if(faults, [](const Text &fault) { return fault.isEmpty(); });
    return faults;
}

bool coversWalls(const PageItem &item, const Figure &figure, const MazePlace &place)
{
    return std::ranges::any_of(wallPointsIn(figure, place.inGrid(item.bounds())),
                               [&, hasInk = inkOf(item)](Point point) {
                                   return hasInk(item.unturned(place.onPage(point)));
                               });
}

std::vector<Text> faultsAroundMaze(const Page &page, std::size_t index, const Figure &figure,
                                   const PageRules &rules)
{
    const PageItem &maze = page.items[index];
    const MazePlace place = MazePlace::within(maze.box, figure);
    std::vector<Text> faults;
    for (std::size_t other = 0; other < page.items.size(); ++other) {
        const PageItem &item = page.items[other];
        // Walls show on top of a picture or a frame, but a text among them could be taken for
        // walls.
        const bool mayHide = other > index || item.kind == PageItem::Kind::Text;
        if (item.kind == PageItem::Kind::Maze || !mayHide || !item.bounds().intersects(maze.box))
            continue;
        if (coversWalls(item, figure, place))
            faults.push_back(
                Text::tr("%1 lies over walls of the maze; move it, or clear a room for it")
                    .arg(nameOf(item)));
    }
    const Ends &ends = figure.maze.ends();
    for (const auto &[cell, kind, picture] :
         {std::tuple(ends.start, EndKind::Start, figure.look.startPicture),
          {ends.goals.empty() ? NoCell : ends.goals.front(), EndKind::Goal,
           figure.look.goalPicture}}) {
        const std::optional<Rect> box = figure.look.markers == Look::Markers::Pictures
                                            ? outerMarkerBox(figure, cell, kind)
                                            : std::nullopt;
        if (const Text fault =
                box ? coarsenessFault(picture, Rect().grown(box->width() * place.cellSize / 2),
                                      rules)
                    : Text();
            !fault.isEmpty())
            faults.push_back(fault);
    }
    return faults;
}

} // namespace mazewright
