#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "book/bookfile.h"
#include "book/bookoutlines.h"
#include "book/fillsection.h"
#include "fitting/fitcells.h"
#include "formats/format.h"
#include "generators/generatorrun.h"
#include "grid/fittedgeometry.h"
#include "making/mazerequest.h"
#include "maze/distances.h"
#include "outline/artworks.h"
#include "outline/motif.h"
#include "print/plotter.h"
#include "qtbase/picturefile.h"
#include "reshape/reshape.h"
#include "reshape/resize.h"
#include "support/scratch.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

namespace mazewright {

namespace {

Artwork formNamed(std::string_view id)
{
    return formOf(*findById(outlineShapes(), id));
}

/// A head with an eye, over a body, in black lines on a ground of this colour.
QImage snowman(const QColor &paper = Qt::white, int gapDegrees = 0,
               const QBrush &paint = Qt::NoBrush)
{
    QImage picture(400, 600, QImage::Format_RGB32);
    picture.fill(paper);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::black, paint.style() == Qt::NoBrush ? 5 : 0));
    painter.setBrush(paint);
    painter.drawEllipse(100, 40, 200, 200);
    painter.drawEllipse(160, 110, 24, 24);
    if (gapDegrees == 0)
        painter.drawEllipse(40, 238, 320, 320);
    else
        painter.drawArc(40, 238, 320, 320, 0, 16 * (360 - gapDegrees));
    return picture;
}

/// At these shares of its width and height.
bool hasMazeAt(const Artwork &artwork, Point share)
{
    const Rect bounds = artwork.bounds();
    return encloses(artwork.area,
                    bounds.topLeft() + Point{share.x * bounds.width(), share.y * bounds.height()});
}

constexpr Point Head{0.6, 0.2};
constexpr Point Eye{0.413, 0.158};
constexpr Point Body{0.5, 0.7};

} // namespace

class FittedTest : public QObject
{
    Q_OBJECT

private slots:
    void everyGeneratorThatTakesAnOutlineWorks()
    {
        const GridPtr grid = fitCells({"square", 18, 14}, formNamed("cat")).grid;
        int accepted = 0;
        for (const Generator &generator : generators()) {
            const Recipe recipe{.generator = std::string(generator.id), .seed = 3};
            if (!whyNotGenerate(*grid, recipe).isEmpty()) {
                QVERIFY(generator.needs >= Generator::Needs::SquareCells);
                continue;
            }
            const Statistics made = measure(generate(grid, recipe));
            QVERIFY2(made.regions == 1 && made.isPerfect() == generator.perfect,
                     recipe.generator.c_str());
            ++accepted;
        }
        QVERIFY(accepted > 10);
    }

    void aLevelAndACountOfCellsAreMet()
    {
        const Outline cat = outlineOf(formNamed("cat"));
        for (const int level : {1, 3}) {
            const MadeMaze made = MazeRequest{.grid = {{"hex"}, cat},
                                              .recipe = {.generator = CraftedId},
                                              .level = level,
                                              .levelPicksGenerator = false}
                                      .make();
            QVERIFY(made.maze.grid().fitted() && made.details.notes.empty());
        }
        for (const int cells : {60, 700}) {
            GridPlan plan{{"cairo"}, cat};
            plan.sizeFor(cells);
            QVERIFY(std::abs(int(plan.layOut().grid->cellCount()) - cells) < 0.2 * cells);
        }
    }

    void aFileHoldsAllOfItAndRefusesDamage()
    {
        const Puzzle puzzle{
            generate(fitCells({"voronoi", 16, 22, 5}, drawingArtwork(snowman(), 128, {})).grid,
                     {.weave = 50})};
        const QByteArray bytes = encodePuzzle(puzzle, nativeFormat()).bytes;
        QVERIFY(decodePuzzle(bytes, "fitted").puzzle == puzzle);

        QJsonObject root = QJsonDocument::fromJson(bytes).object();
        QCOMPARE(root["version"].toInt(), 2);
        QJsonObject grid = root["grid"].toObject();
        const QByteArray numbers =
            qUncompress(QByteArray::fromBase64(grid["fitted"].toString().toLatin1()));
        const auto errorWith = [&](const QByteArray &changed) {
            grid["fitted"] = QLatin1String(qCompress(changed).toBase64());
            root["grid"] = grid;
            return errorOf([&] {
                encodePuzzle(decodePuzzle(QJsonDocument(root).toJson(), "fitted").puzzle,
                             *findById(formats(), "svg"), {.solution = true});
            });
        };
        VERIFY_CONTAINS(errorWith(numbers.chopped(4)), "damaged");
        VERIFY_CONTAINS(errorWith("\x7f" + numbers.mid(1)), "damaged");
        Random random(1);
        int refused = 0;
        for (int turn = 0; turn < 60; ++turn) {
            QByteArray changed = numbers;
            changed[random.below(std::uint32_t(changed.size()))] = char(random.below(256));
            refused += int(!errorWith(changed).isEmpty());
        }
        QVERIFY(refused > 10);
    }

    void theOutlineOfASavedMazeIsFittedAfreshButNotResized()
    {
        const GridPtr small = fitCells({"square", 12, 12}, formNamed("heart")).grid;
        const GridPtr large = GridPlan{.spec = {"hex", 24, 28}, .existing = small}.layOut().grid;
        QVERIFY(large->fitted() && large->cellCount() > 3 * small->cellCount());
        VERIFY_CONTAINS(errorOf([&] { resized(generate(small, {}), 20, 20); }),
                        "generate a new maze");
    }

    void aDrawingKeepsItsDetailsFreeAndRegionsToggle()
    {
        const Artwork usual = drawingArtwork(snowman(), 128, {});
        QVERIFY(hasMazeAt(usual, Head) && hasMazeAt(usual, Body) && !hasMazeAt(usual, Eye));
        const GridPtr grid = fitCells({"square", 14, 22}, usual).grid;
        QCOMPARE(measure(generate(grid, {})).regions, 1);
        QVERIFY(grid->geometry().cellAt({7, 5}) != NoCell
                && grid->geometry().cellAt({7, 16}) != NoCell);

        const Artwork headless = drawingArtwork(snowman(), 128, {Head});
        QVERIFY(!hasMazeAt(headless, Head) && hasMazeAt(headless, Body)
                && headless.ink == usual.ink);
        QVERIFY(drawingArtwork(snowman(), 128, {Head, Head}) == usual);
        VERIFY_CONTAINS(errorOf([] { drawingArtwork(snowman(), 128, {Head, Body}); }),
                        "at least one region");
        VERIFY_CONTAINS(errorOf([] { drawingArtwork(snowman(), 128, {{0.01, 0.01}}); }), "at 1,1");
    }

    void gapsGreyPaperChalkAndPalePaintDoNoHarm()
    {
        QImage chalk = snowman();
        chalk.invertPixels();
        for (const QImage &picture : {snowman(Qt::white, 9), snowman(QColor(170, 160, 140)), chalk,
                                      snowman(Qt::white, 0, QColor(255, 250, 225))}) {
            const Artwork artwork = drawingArtwork(picture, 128, {});
            QVERIFY(hasMazeAt(artwork, Head) && hasMazeAt(artwork, Body));
        }
    }

    void aPictureWithNoUsableAreaSaysWhatToChange()
    {
        QImage blank(50, 50, QImage::Format_RGB32);
        blank.fill(Qt::white);
        VERIFY_CONTAINS(errorOf([&] { drawingArtwork(blank, 128, {}); }), "use a bolder drawing");
        VERIFY_CONTAINS(errorOf([&] { silhouetteArtwork(blank, 128, false); }), "no shape");
        const QImage open = snowman(Qt::white, 120).copy(0, 260, 400, 340);
        VERIFY_CONTAINS(errorOf([&] { drawingArtwork(open, 128, {}); }), "close the gaps");
        VERIFY_CONTAINS(errorOf([] { fitCells({"square", 1, 1}, formNamed("cat")); }),
                        "more cells");
        VERIFY_CONTAINS(errorOf([] { fitCells({"square", 600, 600}, formNamed("cat")); }),
                        "250,000");
    }

    void lineArtIsFilledButADarkRingKeepsItsHole()
    {
        QVERIFY(isDrawing(snowman()) && hasMazeAt(silhouetteArtwork(snowman(), 128, false), Body));
        const QImage ring = shapePicture(*findById(outlineShapes(), "ring"));
        const Artwork artwork = silhouetteArtwork(ring, 128, false);
        QVERIFY(!isDrawing(ring) && hasMazeAt(artwork, {0.5, 0.1})
                && !hasMazeAt(artwork, {0.5, 0.5}));
    }

    void aNameIsAHoleInOneMaze()
    {
        const Outline name =
            outlineOf({.text = "MIA", .font = QFont("DejaVu Sans", -1, QFont::Bold)},
                      {Shaping::Kind::Fitted, {.invert = true}});
        const Maze maze = MazeRequest{.grid = {{}, name}}.make().maze;
        QVERIFY(measure(maze).isPerfect());
        const Fitting &fitting = maze.grid().fitted()->fitting();
        QVERIFY(std::ranges::none_of(fitting.links, [](const Fitting::Link &link) {
            return link.other != NoCell && !link.slot.empty();
        }));
        QCOMPARE(std::ranges::count_if(fitting.artwork.ink,
                                       [](const Polyline &ring) { return areaOf(ring) > 0; }),
                 3);
    }

    void aPlotterTracesTheBorderAndTheInk()
    {
        const Maze maze =
            generate(fitCells({"square", 14, 22}, drawingArtwork(snowman(), 128, {})).grid, {});
        const Look look;
        Shape strokes;
        plotWalls({maze, look}, [&strokes](const Shape &batch) { strokes.append(batch); });
        Polyline points;
        std::ranges::transform(strokes.nodes(), std::back_inserter(points), &Shape::Node::to);
        const Rect ink = maze.grid().fitted()->fitting().artwork.bounds();
        QVERIFY(distance(boundsOf({points}).bottomRight(), ink.bottomRight()) < 0.2);
    }

    void aBookKeepsItsDrawings()
    {
        Book book{.seed = 1};
        const QString id = addOwnOutline(
            book, "snowman", outlineOf({.picture = snowman()}, {Shaping::Kind::Drawing}));
        book.sections = {{.count = 2,
                          .firstLevel = 1,
                          .lastLevel = 1,
                          .outlines = {id, "fish"},
                          .fitsOutlines = true}};
        Progress progress;
        fillSections(book, progress);
        QVERIFY(book.entries.at(0).puzzle.maze.grid().fitted()->fitting().artwork.isDrawing());
        QVERIFY(book.entries.at(1).puzzle.maze.grid().fitted());
        QVERIFY(decodeBook(encodeBook(book), "book") == book);
    }

    void anSvgThatIsDrawnInPartGetsAWarning()
    {
        const Scratch scratch;
        const auto warningFor = [&scratch](const QByteArray &body) {
            return QString::fromStdString(
                whatIsNotDrawn(
                    scratch.write("a.svg",
                                  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                                      + body + "</svg>"))
                    .toString());
        };
        const QByteArray clip = "<clipPath id='c'><circle r='4'/></clipPath>";
        VERIFY_CONTAINS(warningFor(clip + "<rect width='9' height='9' clip-path='url(#c)'/>"),
                        "clipPath");
        VERIFY_CONTAINS(warningFor("<style>rect { mask: url(#m) }</style><rect/>"), "mask");
        VERIFY_CONTAINS(warningFor("<rect style='fill:url(#p)'/><pattern id='p'/>"), "pattern");
        QCOMPARE(warningFor(clip + "<linearGradient id='g'/><rect fill='url(#g)'/>"), QString());
    }
};

MAZEWRIGHT_SUITE(FittedTest)

} // namespace mazewright

#include "fittedtest.moc"
