#include "formats/scan/scandrawing.h"

#include "formats/judging/inferends.h"
#include "formats/judging/outskirts.h"
#include "formats/scan/besttracing.h"
#include "formats/scan/colours.h"
#include "formats/scan/coverage.h"
#include "formats/scan/darksearch.h"
#include "formats/scan/evidence.h"
#include "formats/scan/missedwalls.h"
#include "formats/scan/ruledtiles.h"
#include "qtbase/qtext.h"

#include <QColor>
#include <QtMath>

#include <ranges>

namespace mazewright {
namespace {

Notes notesOn(const Tracing &tracing)
{
    const Text size = tracing.maze.grid().hasBlocks()
                          ? Text::tr("found %1 x %2 tiles, about %3 pixels apart")
                          : Text::tr("found %1 x %2 cells between lines, about %3 pixels apart");
    Notes notes{
        size.arg(tracing.across.count).arg(tracing.down.count).arg(qRound(tracing.across.pitch()))};
    if (tracing.hasSolutionLine)
        notes.push_back(Text::tr("ink along the middle of the passages was taken as no wall"));
    if (tracing.mismatch > Tracing::Clean) {
        notes.push_back(
            Text::tr("%1% of the ink does not fit this maze, so compare it with the picture")
                .arg(qCeil(100 * tracing.mismatch)));
    }
    return notes;
}

bool hasFloor(const Maze &maze)
{
    return std::ranges::any_of(std::views::iota(CellId(0), maze.grid().cellCount()),
                               [&maze](CellId cell) { return maze.isFree(cell); });
}

/// Proposes what a drawing gives with one kind of ink or another as its walls.
class DrawingReader
{
public:
    /// How usual it is that this ink is the walls.
    enum class Custom { Usual, Unusual };

    DrawingReader(Judge &judge, const QImage &picture, const ReadOptions &options)
        : m_judge(judge)
        , m_picture(picture)
        , m_options(options)
    {}

    void propose(const InkMap &ink, const Text &name, Custom custom)
    {
        std::optional<Tracing> tracing =
            isNew(ink) ? bestTracing(ink, m_picture, m_options) : std::nullopt;
        if (!tracing || !hasFloor(tracing->maze)
            || (custom != Custom::Usual && tracing->maze.grid().cellCount() < 4)
            || !(m_options.hasSize() || isOnGrid(*tracing)) || isGrain(*tracing, ink)
            || (m_options.pictureWalls == PictureWalls::Either
                && hasWallsBetweenTiles(*tracing, ink, m_picture)))
            return;
        Notes notes = notesOn(*tracing);
        notes.push_back(custom == Custom::Usual
                            ? Text::tr("walls were told from floors at a threshold of %1")
                                  .arg(ink.greyThreshold())
                            : Text::tr("took %1").arg(name));
        markEnds(*tracing, m_picture, notes);

        const Evidence evidence(*tracing, ink, m_picture, m_options.progress);
        noteWhatLiesOutside(evidence.shareOfPicture(), notes);
        double fit = evidence.fit();
        if (custom == Custom::Unusual && !evidence.hasLines() && shownEnds(tracing->maze) == Ends())
            fit *= evidence.isEnclosed() ? 0.88 : 0.75;
        Proposal::Trust trust = trustIn(evidence, custom);
        m_hasFirstChoice |= trust != Proposal::Trust::Guess;
        const auto addRival = [&](std::optional<Maze> rival, const Text &difference) {
            if (!rival)
                return;
            trust = Proposal::Trust::Guess;
            m_judge.add({difference.arg(name), std::move(*rival), notes, trust, fit});
        };
        if (trust != Proposal::Trust::Rule && m_options.threshold == 0) {
            addRival(withMissedWalls(*tracing, m_picture), Text::tr("%1, and fainter lines too"));
            if (custom == Custom::Usual)
                addRival(withoutDarkSearch(tracing->maze,
                                           coloursOf(m_picture, tracing->across, tracing->down)),
                         Text::tr("%1, in one colour only"));
        }
        Maze maze = withoutTicks(std::move(*tracing), notes);
        m_judge.add({name, std::move(maze), std::move(notes), trust, fit});
    }

private:
    struct InkSummary
    {
        qsizetype pixels = 0;
        bool hasCorner = false;
    };

    static bool isOnGrid(const Tracing &tracing)
    {
        const auto [shorter, longer] = std::minmax({tracing.across.pitch(), tracing.down.pitch()});
        return tracing.mismatch <= Tracing::Tolerable && longer <= 3 * shorter;
    }

    /// The ticks of an axis are stray ink, which may pass for a line of free tiles.
    Maze withoutTicks(Tracing tracing, Notes &notes) const
    {
        const bool mayHaveTicks = tracing.maze.grid().hasBlocks() && tracing.mismatch > 0
                                  && !m_options.hasColumnsOrRows();
        std::optional<Maze> inner = mayHaveTicks ? withoutFreeEdges(tracing.maze) : std::nullopt;
        if (!inner || !likenessOf(*inner).isEnclosed)
            return std::move(tracing.maze);
        notes.push_back(Text::tr("what lies outside the border was left out"));
        return std::move(*inner);
    }

    /// The shades of a large photograph, which fit so fine a grid whatever it shows.
    bool isGrain(const Tracing &tracing, const InkMap &ink) const
    {
        return tracing.maze.grid().cellCount() > 500'000 && tracing.across.pitch() < 4
               && !ink.isTwoToned() && !ink.hasFewShades() && !m_options.hasSize()
               && m_options.pictureWalls == PictureWalls::Either && m_options.threshold == 0;
    }

    /// In a picture of few colours, several kinds of ink are much the same.
    bool isNew(const InkMap &ink)
    {
        const InkSummary own{ink.count(ink.box()), ink.at(0, 0)};
        const bool isTried = std::ranges::any_of(m_inksTried, [&own](const InkSummary &other) {
            return 500 * std::abs(other.pixels - own.pixels) <= own.pixels
                   && other.hasCorner == own.hasCorner;
        });
        m_inksTried.push_back(own);
        return !isTried;
    }

    Proposal::Trust trustIn(const Evidence &evidence, Custom custom) const
    {
        using enum Proposal::Trust;
        if (m_options.threshold == 0 && m_options.hasSize() && evidence.isOnlyRuling())
            return Guess;
        // A photograph has the size that was given too, but is not upright.
        if (!m_hasFirstChoice && custom == Custom::Usual
            && (m_options.hasSize() || m_options.pictureWalls == PictureWalls::Blocks)) {
            const bool mayBePhoto = m_options.pictureWalls != PictureWalls::Blocks
                                    && m_options.threshold == 0 && !evidence.isSharp();
            if (!mayBePhoto)
                return Rule;
            return evidence.isNearGrid() ? Likely : Guess;
        }
        // Beside much black, a dark colour may as well be a solution.
        const bool isMixed =
            m_inksTried.size() > 1 && 4 * m_inksTried.front().pixels > m_inksTried.back().pixels;
        if (!m_hasFirstChoice && custom == Custom::Usual)
            return std::min(evidence.trust(), isMixed ? Likely : Plain);
        return evidence.hasLines() ? std::min(evidence.trust(), Likely) : Guess;
    }

    Judge &m_judge;
    const QImage &m_picture;
    const ReadOptions &m_options;
    std::vector<InkSummary> m_inksTried;
    bool m_hasFirstChoice = false;
};

/// Between the two lightest of three greys or more; 0 if there are fewer.
int thresholdUnderPaper(const std::vector<QRgb> &colours)
{
    std::vector<int> greys;
    for (const QRgb colour : colours) {
        if (isGrey(colour))
            greys.push_back(qGray(colour));
    }
    std::ranges::sort(greys, std::greater());
    return greys.size() < 3 ? 0 : (greys[0] + greys[1]) / 2;
}

Text nameOf(QRgb colour)
{
    return verbatim(QColor(colour).name());
}

} // namespace

bool isDone(const Judge &judge, const QImage &picture)
{
    constexpr qsizetype mostPixels = 6'000'000;
    return judge.isCertain()
           || (judge.isSettled() && qsizetype(picture.width()) * picture.height() > mostPixels);
}

void proposeDrawingReadings(Judge &judge, const QImage &picture, const ReadOptions &options)
{
    using enum InkMap::Ink;
    using enum DrawingReader::Custom;
    if (options.threshold == 0 && options.pictureWalls != PictureWalls::Thin)
        proposeRuledTiles(judge, picture, options);
    DrawingReader reader(judge, picture, options);
    const auto propose = [&](InkMap::Ink kind, const Text &name, DrawingReader::Custom custom) {
        if (!isDone(judge, picture))
            reader.propose(InkMap(picture, kind, options.threshold, options.progress), name,
                           custom);
    };
    propose(Black, Text::tr("what is dark as walls"), Usual);
    propose(AnyDark, Text::tr("dark colours as walls"), Usual);
    if (options.threshold > 0 || isDone(judge, picture))
        return;
    propose(White, Text::tr("what is light as walls"), Unusual);
    propose(Light, Text::tr("light colours as walls"), Unusual);
    const std::vector<QRgb> colours = mainColoursOf(picture);
    if (const int threshold = thresholdUnderPaper(colours);
        threshold > 0 && !isDone(judge, picture))
        reader.propose(InkMap(picture, Black, threshold, options.progress),
                       Text::tr("every grey as walls"), Unusual);
    for (const QRgb colour : colours) {
        if (!isDone(judge, picture))
            reader.propose(InkMap(picture, colour, options.progress),
                           Text::tr("the colour %1 as walls").arg(nameOf(colour)), Unusual);
    }
}

} // namespace mazewright
