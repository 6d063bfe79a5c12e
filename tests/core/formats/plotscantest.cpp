#include "paintedmazes.h"
#include "support/suite.h"

namespace mazewright {

/// Ruled tiles with no border, as plotting libraries draw them.
class PlotScanTest : public QObject
{
    Q_OBJECT

    static constexpr int Pitch = 36;
    static constexpr QPoint Origin{25, 50};

    const Maze m_maze = mazeFrom("...#...#G\n##.#.#.#.\n.#...#...\n.#######.\n...#.....\n"
                                 ".#.#.####\n.#.#.#...\n.###.###.\nS........\n");

    /// Under a title, and with room on the right.
    QImage plot(const QColor &wall, const QColor &floor, const QColor &ruling = Qt::gray) const
    {
        QImage tiles = paintedTiles(m_maze, Pitch, wall, floor);
        paintCells(tiles, m_maze.grid(), {m_maze.ends().start}, Qt::darkGreen);
        paintCells(tiles, m_maze.grid(), m_maze.ends().goals, Qt::red);
        QImage picture(450, 400, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        painter.drawImage(Origin, tiles);
        painter.setPen(ruling);
        for (CellId tile = 0; tile < m_maze.grid().cellCount(); ++tile)
            painter.drawRect(areaOf(tile));
        for (int letter = 0; letter < 36; ++letter)
            painter.fillRect(40 + 8 * letter, 28, 4, 9, Qt::black);
        return picture;
    }

    QRect areaOf(CellId tile) const
    {
        const auto [x, y] = m_maze.grid().position(tile);
        return {Origin + Pitch * QPoint(x, y), QSize(Pitch, Pitch)};
    }

private slots:
    void aTitleAndAColourBarAreNoTiles()
    {
        QImage picture = plot(Qt::black, Qt::white);
        QVERIFY(mazeIn(picture) == m_maze);
        QPainter(&picture).fillRect(372, Origin.y(), 15, 9 * Pitch, Qt::darkGray);
        QVERIFY(mazeIn(picture) == m_maze);
    }

    void numbersMayStandInTheTiles()
    {
        QImage picture = plot(Qt::black, Qt::white);
        for (CellId tile = 0; tile < m_maze.grid().cellCount(); ++tile) {
            QPainter painter(&picture);
            painter.setPen(m_maze.isSolid(tile) ? Qt::white : Qt::black);
            for (const int x : {10, 20})
                painter.drawRect(QRect(areaOf(tile).topLeft() + QPoint(x, 12), QSize(6, 11)));
        }
        QVERIFY(mazeIn(picture) == m_maze);
        QVERIFY(mazeFrom(toPng(picture, 96), {.columns = 9, .rows = 9}) == m_maze);
    }

    void theDarkOfTwoColoursMayBeTheFloor()
    {
        QVERIFY(mazeIn(plot(QColor(253, 231, 37), QColor(68, 1, 84))) == m_maze);
    }

    void aGivenSizeMakesNoWallsOfTheRuling()
    {
        const QByteArray bytes = toPng(plot(QColor(60, 170, 200), Qt::white, Qt::black), 96);
        for (const PictureWalls walls : {PictureWalls::Either, PictureWalls::Blocks}) {
            const std::optional<Maze> read =
                mazeOrNothingFrom(bytes, {.columns = 9, .rows = 9, .pictureWalls = walls});
            QVERIFY(withoutEnds(read.value_or(m_maze)) == withoutEnds(m_maze));
        }
    }

    void yellowIsTheGoalBesideGreen()
    {
        QImage picture = plot(Qt::black, Qt::white);
        QPainter(&picture).fillRect(areaOf(m_maze.ends().goals.front()).adjusted(1, 1, 0, 0),
                                    Qt::yellow);
        QVERIFY(mazeIn(picture) == m_maze);
    }
};

MAZEWRIGHT_SUITE(PlotScanTest)

} // namespace mazewright

#include "plotscantest.moc"
