#include "formats/scan/strokes.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace mazewright {
namespace {

constexpr int NoEdge = -1;

struct WeightedEdge
{
    /// From the start of the first line, with the far side of a wall moved onto its near side.
    double offset = 0;
    int weight = 0;
};

/// 1 if every edge is on a line of this pitch, and about 0 if they have nothing to do with it.
double agreement(const std::vector<WeightedEdge> &edges, double pitch)
{
    double sum = 0;
    double weights = 0;
    for (const WeightedEdge &edge : edges) {
        sum += edge.weight * std::cos(2 * std::numbers::pi * edge.offset / pitch);
        weights += edge.weight;
    }
    return sum / weights;
}

} // namespace

Strokes::Strokes(const InkMap &ink, const QRect &box)
    : m_across{box.left(), std::vector<int>(box.width() + 1), std::vector<int>(box.width() + 1)}
    , m_down{box.top(), std::vector<int>(box.height() + 1), std::vector<int>(box.height() + 1)}
    , m_inkRuns(std::max(box.width(), box.height()) + 1)
    , m_gaps(m_inkRuns.size())
{
    std::vector<int> lastInColumn(box.width() + 1, NoEdge);
    std::vector<std::uint8_t> above(box.width() + 1);
    for (int y = 0; y <= box.height(); ++y) {
        int lastInRow = NoEdge;
        bool before = false;
        for (int x = 0; x <= box.width(); ++x) {
            const bool here =
                x < box.width() && y < box.height() && ink.at(box.left() + x, box.top() + y);
            if (here != std::exchange(before, here))
                addEdge(m_across, x, here, lastInRow);
            if (here != bool(std::exchange(above[x], here)))
                addEdge(m_down, y, here, lastInColumn[x]);
        }
    }
}

void Strokes::addEdge(Edges &edges, int at, bool isRise, int &lastEdge)
{
    ++(isRise ? edges.rises : edges.falls)[at];
    if (lastEdge != NoEdge)
        ++(isRise ? m_gaps : m_inkRuns)[at - lastEdge];
    lastEdge = at;
}

double Strokes::wallWidth() const
{
    // A width that is not whole comes out as the two whole ones around it.
    const qsizetype usual = std::ranges::max_element(m_inkRuns) - m_inkRuns.begin();
    qsizetype runs = 0;
    qsizetype pixels = 0;
    for (qsizetype length = std::max<qsizetype>(1, usual - 1);
         length <= std::min<qsizetype>(usual + 1, std::ssize(m_inkRuns) - 1); ++length) {
        runs += m_inkRuns[length];
        pixels += m_inkRuns[length] * length;
    }
    return runs == 0 ? 1 : double(pixels) / double(runs);
}

double Strokes::shareOfGapsUpTo(double width) const
{
    const auto end = m_gaps.begin() + std::min<qsizetype>(qsizetype(width) + 1, std::ssize(m_gaps));
    return std::accumulate(m_gaps.begin(), end, 0.0)
           / std::max(1.0, std::accumulate(m_gaps.begin(), m_gaps.end(), 0.0));
}

// Scores every count by how well the edges of the ink fall on its lines. Measuring one gap would be
// simpler, but a pitch is seldom a whole number of pixels, and the error would add up across the
// picture. Dividing the whole span has no such drift.
int Strokes::countFor(Spacing spacing, Qt::Orientation axis) const
{
    const Edges &all = axis == Qt::Horizontal ? m_across : m_down;
    const double span = spacing.to - spacing.from - spacing.wall;
    // The border fits every count, so it is left out.
    const double clearance = 1 + spacing.wall / 2;
    std::vector<WeightedEdge> edges;
    for (int at = 0; at < std::ssize(all.rises); ++at) {
        const double offset = all.origin + at - spacing.from;
        for (const WeightedEdge edge :
             {WeightedEdge{offset, all.rises[at]}, {offset - spacing.wall, all.falls[at]}}) {
            if (edge.weight > 0 && edge.offset > clearance && edge.offset < span - clearance)
                edges.push_back(edge);
        }
    }
    if (edges.empty())
        return 1;
    constexpr std::size_t mostEdges = 300;
    std::ranges::stable_sort(edges, std::greater(), &WeightedEdge::weight);
    edges.resize(std::min(edges.size(), mostEdges));

    const double leastPitch = std::max(2.0, spacing.wall / 0.7);
    std::vector<double> scores{0};
    for (spacing.count = 1; spacing.pitch() >= leastPitch; ++spacing.count)
        scores.push_back(agreement(edges, spacing.pitch()));
    // Multiples of the right count agree as well as it does, or by chance a little better.
    const double best = std::ranges::max(scores);
    if (best < 0.5)
        return 0;
    return int(std::ranges::find_if(scores, [best](double score) { return score >= 0.8 * best; })
               - scores.begin());
}

} // namespace mazewright
