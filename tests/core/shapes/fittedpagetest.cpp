#include "analysis/statistics.h"
#include "base/catalogue.h"
#include "base/random.h"
#include "fitting/clipping.h"
#include "making/mazerequest.h"
#include "outline/artworks.h"
#include "outline/motif.h"
#include "outline/symbols.h"
#include "qtbase/qtext.h"
#include "renderedpage.h"
#include "support/suite.h"

#include <QPainter>

namespace mazewright {

namespace {

// Under the sanitizers a glyph takes seconds, so that build checks a sample of them.
#ifdef __SANITIZE_ADDRESS__
constexpr int GlyphStride = 11;
#else
constexpr int GlyphStride = 1;
#endif

std::vector<std::string> thinWalledGrids()
{
    std::vector<std::string> ids;
    for (const GridType &type : gridTypes()) {
        if (!type.hasBlocks)
            ids.emplace_back(type.id);
    }
    return ids;
}

/// The grids take turns.
void checkFittedPage(const QString &name, const Outline &outline, int cells, int turn)
{
    const std::string grid = thinWalledGrids()[turn % thinWalledGrids().size()];
    MazeRequest request{.grid = {{.id = grid, .seed = std::uint64_t(turn)}, outline},
                        .recipe = {.seed = std::uint64_t(turn)}};
    request.grid.sizeFor(cells);
    const Maze maze = request.make().maze;
    const Look look{.markers = Look::Markers::Arrows};
    QString fault = RenderedPage::faultOf({maze, look});
    if (!measure(maze).isPerfect())
        fault = "the maze is not perfect";
    if (maze.openings().size() != 2)
        fault = "the maze lacks an entrance or an exit";
    QVERIFY2(fault.isEmpty(),
             qPrintable(QString("%1 on %2, turn %3: %4")
                            .arg(name, toQString(grid), QString::number(turn), fault)));
}

/// Discs and boxes, some added and some taken away, with specks of ink among them.
Artwork randomShape(Random &random)
{
    const auto anyPoint = [&random] {
        return Point{20 + 60 * random.unit(), 20 + 60 * random.unit()};
    };
    Polygons outline{ringAround({50, 50}, 25)};
    for (int part = 0; part < 7; ++part) {
        const Point centre = anyPoint();
        const double size = 5 + 14 * random.unit();
        const Polygons piece{random.chance(50)
                                 ? ringAround(centre, size)
                                 : ringAround(Rect::around(centre).including(anyPoint()).grown(3))};
        outline = part == 2 || part == 5 ? subtracted(outline, {ringAround(centre, 0.7 * size)})
                                         : united(outline, piece);
    }
    Polygons specks;
    for (int speck = 0; speck < 3; ++speck)
        specks = united(specks, {ringAround(anyPoint(), 0.5 + 2 * random.unit())});
    return shapeArtwork(outline, specks);
}

} // namespace

class FittedPageTest : public QObject
{
    Q_OBJECT

private slots:
    void builtInShapes()
    {
        int turn = 0;
        for (const OutlineShape &shape : outlineShapes()) {
            for (const int cells : {40, 60, 150})
                checkFittedPage(toQString(shape.id), outlineOf(formOf(shape)), cells, turn++);
        }
    }

    void randomShapes()
    {
        Random random(14);
        for (int turn = 0; turn < 40; ++turn)
            checkFittedPage("a random shape", outlineOf(randomShape(random)), 40 + 3 * turn, turn);
    }

    void lettersAndHoles()
    {
        QFont font("DejaVu Sans");
        font.setBold(true);
        int turn = 0;
        for (const QString text : {"MIA", "B", "g", "8", "&", "ij", "Ö", "Oma", "%", "A\nZ"}) {
            for (const bool isHole : {false, true}) {
                const Outline outline = outlineOf({.text = text, .font = font},
                                                  {Shaping::Kind::Fitted, {.invert = isHole}});
                checkFittedPage(text, outline, 120 + 30 * int(text.size()), turn++);
            }
        }
    }

    void ruledPaperAndItsShadowAreNoPartOfADrawing()
    {
        QImage page(1200, 900, QImage::Format_RGB32);
        page.fill(QColor(250, 248, 235));
        QPainter painter(&page);
        painter.setPen(QPen(QColor(170, 190, 220), 2));
        for (int place = 20; place < 1200; place += 40) {
            painter.drawLine(0, place, 1200, place + 9);
            painter.drawLine(place, 0, place - 7, 900);
        }
        painter.setPen(QPen(QColor(60, 60, 70), 4));
        painter.drawEllipse(300, 250, 600, 400);
        QLinearGradient shadow(0, 0, 1200, 0);
        shadow.setStops({{0, Qt::transparent}, {1, QColor(0, 0, 0, 110)}});
        painter.fillRect(page.rect(), shadow);
        painter.end();
        const Artwork artwork = drawingArtwork(page, 128, {});
        QCOMPARE(artwork.ink.size(), 2U);
        QVERIFY(std::abs(artwork.bounds().width() / artwork.bounds().height() - 1.5) < 0.03);
    }

    void glyphsAsDrawings()
    {
        constexpr int count = 100;
        const QStringList glyphs = lineArt();
        QVERIFY2(glyphs.size() >= count, "fonts-symbola is not installed");
        for (int turn = 0; turn < count; turn += GlyphStride) {
            const QString &glyph = glyphs[turn * glyphs.size() / count];
            const auto kind = turn % 5 == 4 ? Shaping::Kind::Fitted : Shaping::Kind::Drawing;
            checkFittedPage(symbolName(glyph),
                            outlineOf({.text = glyph, .font = lineArtFont()}, {kind}), 120, turn);
        }
    }
};

MAZEWRIGHT_SUITE(FittedPageTest)

} // namespace mazewright

#include "fittedpagetest.moc"
