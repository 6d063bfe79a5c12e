#include "drawing/chart.h"

#include "drawing/textfit.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace mazewright {

namespace {

/// The least of 1, 2, 4 or 6 times a power of ten that is no smaller, so that half of it is round
/// too.
double roundedUp(double value)
{
    const double power = std::pow(10, std::floor(std::log10(value > 0 ? value : 10)));
    for (const double factor : {1, 2, 4, 6}) {
        if (factor * power >= value)
            return factor * power;
    }
    return 10 * power;
}

QString axisLabel(double value)
{
    return QLocale().toString(value, 'g', 12);
}

void drawChartLine(const std::vector<Point> &points, const Pen &pen, Canvas &canvas)
{
    // Two thin lines are many times quicker to draw than one wide line that zigzags.
    for (const Point shift : {Point(), Point{0.5, -0.7} * pen.width}) {
        Shape line;
        line.moveTo(points.front() + shift);
        for (const Point point : points)
            line.lineTo(point + shift);
        canvas.stroke(line, pen);
    }
}

} // namespace

std::vector<Point> spreadBadges(std::vector<Point> places, double size, const Rect &box)
{
    for (auto place = places.begin(); place != places.end(); ++place) {
        const Point wanted = *place;
        double nearest = std::numeric_limits<double>::infinity();
        const auto reach = int(places.size());
        for (int row = -reach; row <= reach; ++row) {
            for (int column = -reach; column <= reach; ++column) {
                const Point spot = wanted + Point{double(column), double(row)} * size;
                const auto covers = [&](Point other) {
                    return distance(spot, other) < 0.99 * size;
                };
                if (distance(spot, wanted) < nearest && box.contains(spot)
                    && std::none_of(places.begin(), place, covers)) {
                    nearest = distance(spot, wanted);
                    *place = spot;
                }
            }
        }
    }
    return places;
}

void Chart::draw(const Rect &box, const Style &style, Canvas &canvas) const
{
    Point most = least;
    for (const Line &line : lines) {
        for (const Point point : line.points)
            most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    most = {roundedUp(most.x), roundedUp(most.y)};

    const double size = style.typeSize;
    const TextStyle centred{.size = size, .alignment = 0.5, .colour = style.ink};
    const TextStyle right{.size = size, .alignment = 1, .colour = style.ink};
    const Rect plot{
        box.left + widthOfLine(axisLabel(most.y), right) + 1.6 * size, box.top + 2.2 * size,
        box.right - widthOfLine(axisLabel(most.x), centred) / 2 - size, box.bottom - 2 * size};
    const auto height = [this](double value) {
        return isLogarithmic ? std::log10(1 + value) : value;
    };
    const auto placed = [&](Point point) {
        return Point{plot.left + point.x / most.x * plot.width(),
                     plot.bottom - height(point.y) / height(most.y) * plot.height()};
    };

    drawLineIn({box.left, box.top, box.right, box.top + 1.6 * size}, title, centred, canvas);
    for (const double share : {0.0, 0.5, 1.0}) {
        const double value = isLogarithmic && share == 0.5
                                 ? std::pow(10, std::floor(height(most.y) / 2 + 0.3))
                                 : share * most.y;
        const Point tick = placed({share * most.x, value});
        Shape rule;
        rule.addLine({plot.left, tick.y}, {plot.right, tick.y});
        canvas.stroke(rule, {style.gridInk, style.lineWidth, Pen::Ends::Flat});
        canvas.drawTextLine({plot.left - 0.7 * size, tick.y + 0.36 * size}, axisLabel(value),
                            right);
        canvas.drawTextLine({tick.x, plot.bottom + 1.6 * size}, axisLabel(share * most.x), centred);
    }

    std::vector<Point> ends;
    for (const Line &line : lines) {
        std::vector<Point> points = line.points.empty() ? std::vector<Point>(1) : line.points;
        std::ranges::transform(points, points.begin(), placed);
        drawChartLine(points, {line.colour, style.lineWidth}, canvas);
        ends.push_back(points.back());
    }
    ends = spreadBadges(std::move(ends), 1.25 * size, plot.grown(0.1 * size));
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Shape badge;
        badge.addCircle(ends[index], 0.6 * size);
        canvas.fill(badge, lines[index].colour);
        drawLineIn(
            Rect::around(ends[index]).grown(0.5 * size), QString::number(lines[index].number),
            {.size = 0.9 * size, .isBold = true, .alignment = 0.5, .colour = Qt::white}, canvas);
    }
}

} // namespace mazewright
