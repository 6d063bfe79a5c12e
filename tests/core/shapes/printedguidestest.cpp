#include "base/catalogue.h"
#include "drawing/coordinates.h"
#include "drawing/drawmaze.h"
#include "drawing/overview.h"
#include "drawing/paintercanvas.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "samplegrids.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QPainter>

namespace mazewright {

class PrintedGuidesTest : public QObject
{
    Q_OBJECT

    static constexpr int Scale = 40;

    static QImage rendered(const Figure &figure)
    {
        const Rect bounds = figure.geometry().bounds();
        QImage image((toQRect(bounds).size() * Scale).toSize(), QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.scale(Scale, Scale);
        PainterCanvas canvas(painter, PainterCanvas::Medium::Pixels);
        drawMaze(figure, bounds, canvas);
        return image;
    }

    /// The most that a pixel at or beside the point differs in grey.
    static int changeAround(const QImage &one, const QImage &other, Point point)
    {
        const QRect box =
            QRect((toQPoint(point) * Scale).toPoint() - QPoint(1, 1), QSize(3, 3)) & one.rect();
        int most = 0;
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x)
                most = std::max(most, std::abs(qGray(one.pixel(x, y)) - qGray(other.pixel(x, y))));
        }
        return most;
    }

    static QByteArray written(const Maze &maze, const char *format, const WriteOptions &options)
    {
        return encodePuzzle({maze}, *findById(formats(), format), options).bytes;
    }

private slots:
    void everyInnerEdgeIsFaintAndNothingElseChanges()
    {
        const Look look;
        for (const GridPtr &grid : everySampleGrid()) {
            const Maze maze(grid, Maze::Fill::Empty);
            const QImage bare = rendered({maze, look});
            const QImage ruled = rendered({.maze = maze, .look = look, .guides = {.lines = true}});
            const Geometry &geometry = grid->geometry();
            for (CellId cell = 0; cell < grid->cellCount(); ++cell) {
                QVERIFY2(changeAround(bare, ruled, geometry.centre(cell)) == 0, describe(*grid));
                for (const Side side : grid->innerSides(cell)) {
                    const Edge edge = geometry.edge({cell, side});
                    const int change = changeAround(bare, ruled, edge.middle());
                    QVERIFY2(distance(edge.from, edge.to) < 0.4 || (change > 10 && change < 90),
                             describe(*grid));
                }
            }
        }
    }

    void linesStayInsideAnOutlineAndShowOnBlocksAndCorridors()
    {
        const auto changeAt = [](const Maze &maze, const Look &look, Point point) {
            return changeAround(rendered({maze, look}),
                                rendered({.maze = maze, .look = look, .guides = {.lines = true}}),
                                point);
        };
        QCOMPARE(changeAt({squaresFrom({"####", "#  #"}), Maze::Fill::Empty}, {}, {2, 1.5}), 0);
        QVERIFY(changeAt({Grid::create({"blocks", 5, 5}), Maze::Fill::Full}, {}, {2, 1.5}) > 10);
        Look corridors;
        corridors.style = Look::Style::Corridors;
        const Maze hexagons(Grid::create({"hex", 5, 5}), Maze::Fill::Full);
        QVERIFY(changeAt(hexagons, corridors, hexagons.grid().geometry().edge({12, 0}).middle())
                > 10);
    }

    void anOverviewIsRuledTheSameInAnyBands()
    {
        const Look look;
        for (const char *id : {"square", "blocks", "hex"}) {
            const Maze maze(Grid::create({id, 200, 200}), Maze::Fill::Empty);
            const Figure figure{.maze = maze, .look = look, .guides = {.lines = true}};
            for (const double scale : {0.7, 1.0, 3.0}) {
                const QImage whole = renderOverview(figure, {0, 0, 100, 100}, scale);
                QVERIFY2(whole != renderOverview({maze, look}, whole.rect(), scale), id);
                const QRect band(13, 29, 50, 31);
                QCOMPARE(renderOverview(figure, band, scale), whole.copy(band));
            }
        }
    }

    void labelsNameTheCellsThatTheyStandIn()
    {
        const GridPtr rings = Grid::create({"polar", 6, 6});
        QCOMPARE(cellLabel(*rings, rings->cellAt({7, 3})), "7,3");
        const GridPtr grid = Grid::create({"hex", 30, 30});
        const Point centre = grid->geometry().centre(grid->cellAt({10, 20}));
        for (const double reach : {0.1, 4.0})
            QCOMPARE(labelledCells(*grid, Rect::around(centre).grown(reach), 10),
                     std::vector{grid->cellAt({10, 20})});
    }

    void everyPictureFormatTakesThem()
    {
        const Maze maze = generate(Grid::create({"square", 24, 17}), {});
        const Guides both{.lines = true, .coordinates = true};
        const QByteArray svg = written(maze, "svg", {.guides = both});
        QVERIFY(svg.contains(R"(id="guides")") && svg.contains(">23<") && !svg.contains(">24<"));
        QVERIFY(!written(maze, "svg", {}).contains("guides"));
        QVERIFY(written(generate(Grid::create({"hex", 5, 4}), {}), "svg", {.guides = both})
                    .contains(">4,3<"));
        QVERIFY(written(maze, "png", {.guides = {.lines = true}}) != written(maze, "png", {}));
        QCOMPARE(written(maze, "svg", {.guides = both, .plotter = Plotter::Walls}),
                 written(maze, "svg", {.plotter = Plotter::Walls}));

        const Scratch scratch;
        for (const int pages : {1, 2}) {
            const QString pdf = scratch.write(
                "a.pdf", written(maze, "pdf", {.guides = both, .posterPages = pages}));
            VERIFY_CONTAINS(outputOf("pdftotext", {pdf, "-"}), "23");
        }
    }
};

MAZEWRIGHT_SUITE(PrintedGuidesTest)

} // namespace mazewright

#include "printedguidestest.moc"
