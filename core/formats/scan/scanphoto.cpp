#include "formats/scan/scanphoto.h"

#include "formats/scan/colours.h"
#include "formats/scan/coverage.h"
#include "formats/scan/mazecorners.h"
#include "formats/scan/phototracer.h"
#include "formats/scan/tracing.h"

#include <numeric>

namespace mazewright {
namespace {

/// Only that within the corners, or just outside them.
Plane<float> inkAround(const Plane<float> &ink, const QPolygonF &corners)
{
    const QPointF middle = corners.boundingRect().center();
    QPolygonF around;
    for (const QPointF corner : corners)
        around << middle + 1.08 * (corner - middle);
    return ink.mapped([&](int pixel) {
        const int row = pixel / ink.width;
        return ink[pixel] > 0
                       && around.containsPoint(QPointF(pixel % ink.width, row), Qt::OddEvenFill)
                   ? ink[pixel]
                   : 0;
    });
}

double amountOf(const Plane<float> &ink)
{
    return std::accumulate(ink.values.begin(), ink.values.end(), 0.0);
}

/// A maze with a small share of the ink may be only a piece of a sketch whose strokes do not meet.
void weighShare(Proposal &proposal, double share)
{
    noteWhatLiesOutside(share, proposal.notes);
    if (share < Coverage::Most)
        proposal.fit = std::min(proposal.fit, Proposal::FairFit);
}

/// Corners that were placed by hand are a little off, so the ink near them is asked first.
std::vector<QPolygonF> cornersNear(const Plane<float> &ink, const QPolygonF &given)
{
    std::vector<QPolygonF> corners = findCorners(inkAround(ink, given));
    corners.resize(std::min<std::size_t>(corners.size(), 1));
    corners.push_back(given);
    return corners;
}

enum class Lines { AsSeen, Joined };

/// Looks for mazes in one kind of a photograph's ink after another.
class PhotoReader
{
public:
    /// The corners among the options are those in a picture of `fullWidth`.
    PhotoReader(Judge &judge, QImage picture, int fullWidth, const ReadOptions &options)
        : m_judge(judge)
        , m_picture(std::move(picture))
        , m_options(options)
    {
        const double scale = double(m_picture.width()) / fullWidth;
        m_given = QTransform::fromScale(scale, scale).map(options.corners);
    }

    Plane<float> inkOf(LineTone tone) const
    {
        return inkOfPhoto(m_picture, tone, m_options.progress);
    }

    /// Returns whether there is no use in looking further.
    bool propose(const Plane<float> &ink, LineTone tone, Lines lines)
    {
        // Characters are upright, but a title may have been joined to them.
        const Tilt tilt = lines == Lines::Joined ? Tilt::Unlikely : Tilt::Likely;
        // Joining may also shut a narrow door, or make a maze of a paragraph.
        const double bestFit = lines == Lines::Joined ? Proposal::FairFit : 1;
        // With corners and a size, the user has nothing more to give.
        const bool offersAny = !m_given.isEmpty() && m_options.hasSize();
        for (const QPolygonF &corners :
             m_given.isEmpty() ? findCorners(ink, tilt) : cornersNear(ink, m_given)) {
            reportProgress(m_options.progress, 1, 2);
            const std::optional<Straightened> view = Straightened::within(ink, corners);
            if (!view)
                continue;
            for (Proposal &proposal : tracePhoto(*view, m_picture, tone, m_options)) {
                if ((proposal.fit <= 0.45 && !offersAny) || isBrickwork(proposal.maze))
                    continue;
                if (m_given.isEmpty())
                    weighShare(proposal, amountOf(inkAround(ink, corners)) / amountOf(ink));
                proposal.fit = std::clamp(proposal.fit, Proposal::LeastFit, bestFit);
                m_judge.add(std::move(proposal));
            }
            if (m_judge.isCertain() || (m_judge.hasGoodMaze() && !m_judge.isSettled()))
                return true;
        }
        return false;
    }

private:
    Judge &m_judge;
    QImage m_picture;
    const ReadOptions &m_options;
    QPolygonF m_given;
};

} // namespace

void proposePhotoReadings(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    PhotoReader reader(judge, shrunk(picture), picture.width(), options);
    for (const LineTone tone :
         {LineTone::Black, LineTone::Dark, LineTone::White, LineTone::Light}) {
        if (reader.propose(reader.inkOf(tone), tone, Lines::AsSeen))
            return;
    }
}

void proposeBrokenLines(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    // Shrinking narrows the gaps too.
    PhotoReader reader(judge, shrunk(picture, 1000), picture.width(), options);
    for (const LineTone tone : {LineTone::Dark, LineTone::Light}) {
        const std::optional<Plane<float>> ink =
            withStrokesJoined(reader.inkOf(tone), options.progress);
        if (ink && reader.propose(*ink, tone, Lines::Joined))
            return;
    }
}

} // namespace mazewright
